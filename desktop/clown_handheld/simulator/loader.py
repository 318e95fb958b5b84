"""Imports for one power-on: the drive and the stand-ins, and nothing else of the PC's."""

import array
import builtins
import collections
import errno
import io
import struct
import zlib
from collections.abc import Sequence
from pathlib import Path
from types import ModuleType
from typing import IO, Any

from ..drive.importer import Importer, compiled, names_in
from .firmware import MODULES
from .firmware.world import World

_FIRMWARE = Path(__file__).with_name("firmware")
_FOR_STAND_INS = {"collections": collections, "zlib": zlib}


class Drive:
    """CIRCUITPY in memory."""

    def __init__(self, files: dict[str, bytes]) -> None:
        self.files = files
        self.unreadable: set[str] = set()

    def open(self, path: str, mode: str) -> IO[Any]:
        data = self._read(path)
        return io.BytesIO(data) if mode == "rb" else io.StringIO(data.decode(), newline="\n")

    def listdir(self, path: str) -> list[str]:
        return names_in(path, self.files)

    def overwrite(self, path: str, offset: int, data: bytes) -> None:
        """Change a file in place. One that is a bytearray stays the same object."""
        old = self._read(path)
        changed = old if isinstance(old, bytearray) else bytearray(old)
        changed[offset : offset + len(data)] = data
        self.files[path.lstrip("/")] = changed  # type: ignore[assignment]

    def size(self, path: str) -> int | None:
        return None if self.listdir(path) else len(self._read(path))

    def _read(self, path: str) -> bytes:
        if path.lstrip("/") in self.unreadable:
            raise OSError(errno.EIO, "Input/output error")
        try:
            return self.files[path.lstrip("/")]
        except KeyError:
            raise OSError(errno.ENOENT, f"No such file/directory: {path}") from None


class Loader:
    def __init__(self, world: World) -> None:
        self._world = world
        self.modules: dict[str, Any] = {"array": array, "struct": struct}
        # CPython has no small heap to collect or to measure; the MicroPython runs have these two.
        free = world.facts.get("heap", 162_720)  # or else a Pico's; the drive makes choices by it
        self._offer("gc", collect=lambda: None, mem_free=lambda: free, mem_alloc=lambda: 0)
        self._offer("micropython", const=lambda value: value)
        self._stand_ins: dict[str, Any] = {}
        self._stand_in("chip").world = world
        self._stand_in("sys").modules = self.modules
        self._stand_in("board")  # a built-in display is there before any code runs
        for name in set(MODULES) - set(world.facts["lacks"]):
            self.modules[name] = self._stand_in(name)
        files = self._stand_in("files")
        self._importer = Importer(
            world.drive.files, self.modules, open=files.File, print=world.print
        )
        self.loaded_files = self._importer.loaded_files

    def run_code_py(self) -> None:
        self._world.drive.size("code.py")  # raises if there is none
        self._importer.execute(ModuleType("__main__"), "code.py")

    def load(self, name: str) -> Any:
        """Import one of the drive's modules, and return it."""
        return self._importer.load(name)

    def _offer(self, name: str, **functions: object) -> None:
        self.modules[name] = ModuleType(name)
        vars(self.modules[name]).update(functions)

    def _stand_in(self, name: str) -> Any:
        if name not in self._stand_ins:
            module = self._stand_ins[name] = ModuleType(name)
            vars(module)["__builtins__"] = vars(builtins) | {"__import__": self._import_stand_in}
            path = _FIRMWARE / f"{name}.py"
            exec(compiled(path.read_bytes(), str(path)), vars(module))
        return self._stand_ins[name]

    def _import_stand_in(
        self, name: str, _scope: Any, _locals: Any, names: Sequence[str], level: int
    ) -> Any:
        if not level:
            if name not in _FOR_STAND_INS:
                raise ImportError(f"no module named '{name}'")
            return _FOR_STAND_INS[name]
        if name:
            return self._stand_in(name)
        package = ModuleType("firmware")
        vars(package).update({member: self._stand_in(member) for member in names})
        return package
