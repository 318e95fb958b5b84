"""Folders that stand in for a board's drive."""

import errno
import itertools
import os
from pathlib import Path

import pytest

from clown_handheld import ClownError
from clown_handheld import install as installer

ALL_IS_WELL = "All is well with the board, its firmware and its settings."


def boot_out(version="10.2.1", board="pybadge", chip="samd51j19"):
    text = f"Adafruit CircuitPython {version} on 2026-01-01; A board with {chip}\r\n"
    return {"boot_out.txt": f"{text}Board ID:{board}\r\n".encode()}


def put(drive, files):
    for path, data in files.items():
        (drive / path).parent.mkdir(parents=True, exist_ok=True)
        (drive / path).write_bytes(data)


def contents(drive):
    """Every file's bytes, and None for an empty folder."""
    return {
        path.relative_to(drive).as_posix(): path.read_bytes() if path.is_file() else None
        for path in drive.rglob("*")
        if path.is_file() or not any(path.iterdir())
    }


def ship(game, patch):
    patch.setattr(installer, "drive_files", lambda: game)
    patch.setattr(installer, "drive_files_or_source", lambda *_, **__: (game, []))
    patch.setattr(installer, "check_settings", lambda *_: [])


def cut_short(command, drive, changes_allowed):
    """Runs it as if the cable were pulled after so many changes. Tells whether it was cut."""
    changes = itertools.count()

    def or_unplugged(change):
        def attempt(*arguments, **options):
            if next(changes) >= changes_allowed:
                raise OSError(errno.EIO, "Input/output error")
            return change(*arguments, **options)

        return attempt

    with pytest.MonkeyPatch.context() as patch:
        for name in ("replace", "rename", "unlink", "rmdir", "mkdir"):
            patch.setattr(Path, name, or_unplugged(getattr(Path, name)))
        patch.setattr(os, "fsync", or_unplugged(lambda descriptor: None))
        try:
            command(drive)
        except ClownError as error:
            assert "run this command again" in str(error) or "backup" in str(error)
            return True
    return False
