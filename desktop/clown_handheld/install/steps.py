"""The three things that the installer does to a drive. Nothing else changes it."""

import errno
import os
import sys
from dataclasses import dataclass
from pathlib import Path

from .paths import UNFINISHED, locate, sidecar, with_folders


@dataclass(frozen=True)
class Write:
    """The file gets its name only when it is whole, so a cut never leaves half of it in use."""

    path: str
    data: bytes

    def __str__(self) -> str:
        return f"write {self.path}"

    def apply(self, drive: Path) -> None:
        unfinished, target = drive / UNFINISHED, locate(drive, self.path)
        with unfinished.open("xb") as file:
            file.write(self.data)
            file.flush()
            os.fsync(file.fileno())
            if sys.platform == "linux":  # or the check below would only read the cache
                os.posix_fadvise(file.fileno(), 0, 0, os.POSIX_FADV_DONTNEED)
        if unfinished.read_bytes() != self.data:
            raise OSError(errno.EIO, "it did not read back as it was written", str(target))
        target.parent.mkdir(parents=True, exist_ok=True)
        unfinished.replace(target)
        for path in with_folders([self.path, UNFINISHED]):
            if (litter := locate(drive, sidecar(path))).is_file():
                litter.unlink()
        _flush(target.parent)


@dataclass(frozen=True)
class Move:
    """Renames a file or folder, never onto another."""

    path: str
    new_path: str

    def __str__(self) -> str:
        return f"rename {self.path} to {self.new_path}"

    def apply(self, drive: Path) -> None:
        target = locate(drive, self.new_path)
        if os.path.lexists(target):
            raise OSError(errno.EEXIST, "it appeared while Clown was at work", str(target))
        locate(drive, self.path).rename(target)
        _flush(target.parent)


@dataclass(frozen=True)
class Remove:
    """Removes one file, or one empty folder."""

    path: str

    def __str__(self) -> str:
        return f"remove {self.path}"

    def apply(self, drive: Path) -> None:
        target = locate(drive, self.path)
        if target.is_dir():
            target.rmdir()
        else:
            target.unlink(missing_ok=True)  # macOS removes a sidecar along with its file
        _flush(target.parent)


Step = Write | Move | Remove


def _flush(folder: Path) -> None:
    if sys.platform != "win32":  # which cannot open a folder, and writes removable drives at once
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
