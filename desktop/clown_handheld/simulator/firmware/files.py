"""A file of the drive. It can be read, and written in place where the board may write."""

from . import storage
from .chip import world
from .displayio import Bitmap, buffer_size

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_READ_ONLY = 30


class File:
    def __init__(self, path: str, mode: str = "r") -> None:
        is_allowed = mode in ("r", "rb") or (mode == "r+b" and not world.computer_may_write)
        if not is_allowed:
            raise OSError(_READ_ONLY, "Read-only filesystem")
        self._file = world.drive.open(path, mode.replace("+", ""))
        self._path, self._is_changed = path, False

    def __enter__(self) -> "File":
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def __iter__(self) -> "File":
        return self

    def __next__(self) -> "Any":
        if line := self.readline():
            return line
        raise StopIteration

    def read(self, size: int = -1) -> "Any":
        return self._file.read(size)

    def readline(self, size: int = -1) -> "Any":
        return self._file.readline(size)

    def readinto(self, buffer: "Any") -> int:
        if isinstance(buffer, Bitmap) and not world.canvas:  # its buffer is only ballast
            return self.skip(buffer_size(buffer))
        return int(self._file.readinto(buffer))

    def write(self, data: memoryview) -> int:
        storage.cache(self._path, self.tell(), bytes(data))
        self._is_changed = True
        return self.skip(len(data))

    def skip(self, size: int) -> int:
        """Read into nowhere."""
        start = self.tell()
        end = min(start + size, max(start, self._file.seek(0, 2)))
        return self.seek(end) - start

    def seek(self, offset: int, whence: int = 0) -> int:
        return int(self._file.seek(offset, whence))

    def tell(self) -> int:
        return int(self._file.tell())

    def close(self) -> None:
        if self._is_changed:  # The firmware then rewrites the file's entry in its folder.
            storage.flush()
            world.erases_beside_files += 1
        self._file.close()
