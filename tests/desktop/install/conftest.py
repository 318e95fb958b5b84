import os

import pytest

from clown_handheld.install import backups


@pytest.fixture(autouse=True)
def no_flushing(monkeypatch):
    monkeypatch.setattr(os, "fsync", lambda descriptor: None)


@pytest.fixture(autouse=True)
def pc_backups(tmp_path_factory, monkeypatch):
    """The folder on the PC in which the installer keeps its backups."""
    data = tmp_path_factory.mktemp("pc")
    monkeypatch.setattr(backups, "user_data_path", lambda *_, **__: data)
    return data / "backups"
