"""Imports for one power-on: the drive and the stand-ins, and nothing else of the PC's."""

import __future__

import array
import builtins
import collections
import errno
import functools
import io
import struct
from collections.abc import Sequence
from importlib.util import resolve_name
from pathlib import Path
from types import CodeType, ModuleType
from typing import IO, Any

from .firmware import MODULES
from .firmware.world import World

DRIVE_PREFIX = "CIRCUITPY/"  # of file names in tracebacks, and so marks the drive's frames
_FIRMWARE = Path(__file__).with_name("firmware")


class Drive:
    """CIRCUITPY in memory, read-only as it is to a board's code."""

    def __init__(self, files: dict[str, bytes]) -> None:
        self.files = files
        self.unreadable: set[str] = set()

    def open(self, path: str, mode: str) -> IO[Any]:
        data = self._read(path)
        return io.BytesIO(data) if mode == "rb" else io.StringIO(data.decode(), newline="\n")

    def listdir(self, path: str) -> list[str]:
        folder = (path.strip("/") + "/").lstrip("/")
        inside = (name.removeprefix(folder) for name in self.files if name.startswith(folder))
        return sorted({name.split("/")[0] for name in inside})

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
        self._builtins = vars(builtins) | {
            "__import__": self._import,
            "open": self._stand_in("files").File,
            "print": world.print,
        }

    def run_code_py(self) -> None:
        self._world.drive.size("code.py")  # raises if there is none
        self._execute(ModuleType("__main__"), "code.py")

    def _offer(self, name: str, **functions: object) -> None:
        self.modules[name] = ModuleType(name)
        vars(self.modules[name]).update(functions)

    def _import(
        self,
        name: str,
        scope: Any = None,
        _locals: Any = None,
        names: Sequence[str] | None = (),
        level: int = 0,
    ) -> Any:
        name = resolve_name("." * level + name, scope["__package__"] if level else None)
        module = self._load(name)
        for member in names or ():
            if not hasattr(module, member) and self._find(f"{name}.{member}"):
                setattr(module, member, self._load(f"{name}.{member}"))  # even if half loaded
        return module if names else self.modules[name.split(".")[0]]

    def _load(self, name: str) -> Any:
        if name not in self.modules:
            parent, _, child = name.rpartition(".")
            package = self._load(parent) if parent else None
            path = self._find(name)
            if path is None:
                raise ImportError(f"no module named '{name}'")
            module = self.modules[name] = ModuleType(name)
            module.__package__ = name if path.endswith("/__init__.py") else parent
            try:
                self._execute(module, path)
            except BaseException:
                del self.modules[name]
                raise
            if package:
                setattr(package, child, module)
        return self.modules[name]

    def _find(self, name: str) -> str | None:
        drive = self._world.drive
        for folder in ("", "lib/"):
            stem = folder + name.replace(".", "/")
            if drive.listdir(stem):  # a folder hides the .py file of the same name
                return stem + "/__init__.py"
            if stem + ".py" in drive.files:
                return stem + ".py"
        return None

    def _execute(self, module: ModuleType, path: str) -> None:
        source = self._world.drive.files.get(path, b"")  # a package needs no __init__.py
        vars(module).update(__builtins__=self._builtins, __file__=path[:-2] + "mpy")
        exec(_compile(source, DRIVE_PREFIX + path), vars(module))

    def _stand_in(self, name: str) -> Any:
        if name not in self._stand_ins:
            module = self._stand_ins[name] = ModuleType(name)
            vars(module)["__builtins__"] = vars(builtins) | {"__import__": self._import_stand_in}
            path = _FIRMWARE / f"{name}.py"
            exec(_compile(path.read_bytes(), str(path)), vars(module))
        return self._stand_ins[name]

    def _import_stand_in(
        self, name: str, _scope: Any, _locals: Any, names: Sequence[str], level: int
    ) -> Any:
        if not level:
            return {"collections": collections}[name]
        if name:
            return self._stand_in(name)
        package = ModuleType("firmware")
        vars(package).update({member: self._stand_in(member) for member in names})
        return package


@functools.lru_cache(maxsize=512)
def _compile(source: bytes, filename: str) -> CodeType:
    """A board skips annotations, so the names in them need not exist."""
    flags = __future__.annotations.compiler_flag
    code: CodeType = compile(source, filename, "exec", flags, dont_inherit=True)
    return code
