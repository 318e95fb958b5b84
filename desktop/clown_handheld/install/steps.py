"""The four things that the installer does with a drive. Nothing else changes it."""

import errno
import os
import shutil
import sys
from dataclasses import dataclass
from pathlib import Path

from .. import ClownError
from .paths import BOOT_OUT, UNFINISHED, locate, sidecar, with_folders


@dataclass(frozen=True)
class Write:
    """Writes a file. It gets its name only when it is whole, so a cut leaves no half in use."""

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
        _flush(target.parent, through=target)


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
        _flush(target.parent, through=locate(drive, BOOT_OUT))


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
        _flush(target.parent, through=locate(drive, BOOT_OUT))


@dataclass(frozen=True)
class CopyToPC:
    """Copies files of the drive into a new folder on this computer."""

    paths: list[str]
    folder: Path

    def __str__(self) -> str:
        return f"copy {len(self.paths)} files to {self.folder}"

    def apply(self, drive: Path) -> None:
        try:
            self.folder.mkdir(parents=True)
            for path in self.paths:
                copy = self.folder / path
                copy.parent.mkdir(parents=True, exist_ok=True)
                shutil.copyfile(drive / path, copy)
                _flush_file(copy)
                _flush(copy.parent, through=copy)
        except OSError as error:
            raise ClownError(
                f"cannot keep a backup in {self.folder}: {error.strerror}; "
                "nothing on the drive was changed"
            ) from error


Step = Write | Move | Remove | CopyToPC


def _flush(folder: Path, through: Path) -> None:
    """Make a change to a folder's names last.

    Windows cannot open a folder. There, flushing a file flushes the folders above it as well.
    """
    if sys.platform == "win32":
        _flush_file(through)
    else:
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


def _flush_file(path: Path) -> None:
    with path.open("r+b") as file:
        os.fsync(file.fileno())
