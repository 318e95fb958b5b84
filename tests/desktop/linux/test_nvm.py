import os
import sys

import pytest

from clown_handheld import ClownError
from clown_handheld.linux.nvm import FileNvm

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux")


def test_it_starts_blank_and_keeps_each_write(tmp_path):
    nvm = FileNvm(tmp_path / "new" / "nvm.bin")
    nvm[2:4] = b"ab"
    assert FileNvm(tmp_path / "new" / "nvm.bin")[:] == b"\xff\xffab" + b"\xff" * 4092


def test_a_write_that_the_disk_refuses_changes_nothing(tmp_path, monkeypatch):
    nvm = FileNvm(tmp_path / "nvm.bin")
    nvm[:3] = b"old"

    def refuse(_descriptor):
        raise OSError(28, "No space left on device")

    with monkeypatch.context() as patch, pytest.raises(OSError, match="No space"):
        patch.setattr(os, "fsync", refuse)
        nvm[:3] = b"new"
    assert nvm[:3] == FileNvm(tmp_path / "nvm.bin")[:3] == b"old"


def test_a_strangers_file_and_a_wrong_folder_are_refused(tmp_path):
    (tmp_path / "nvm.bin").write_text("mine")
    with pytest.raises(ClownError, match="is not a save"):
        FileNvm(tmp_path / "nvm.bin")
    with pytest.raises(ClownError, match="--state"):
        FileNvm(tmp_path / "nvm.bin" / "nvm.bin")
    assert (tmp_path / "nvm.bin").read_text() == "mine"
