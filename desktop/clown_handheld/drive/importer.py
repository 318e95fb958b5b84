"""Runs a drive's files on CPython, with the imports of a board."""

import __future__

import builtins
import functools
from collections.abc import Sequence
from importlib.util import resolve_name
from types import CodeType, ModuleType
from typing import Any

DRIVE_PREFIX = "CIRCUITPY/"  # It starts file names in tracebacks, and so marks the drive's frames.


class Importer:
    """The drive can import its own `files` and what `modules` holds, and nothing else of the PC's.

    The keywords take the place of Python's built-in functions, such as `open`.
    """

    def __init__(self, files: dict[str, bytes], modules: dict[str, Any], **built_in: Any) -> None:
        self.modules = modules
        self.loaded_files: list[str] = []
        self._files = files
        self._builtins = vars(builtins) | built_in | {"__import__": self._import, "next": _next}

    def load(self, name: str) -> Any:
        """Import a module by its full name, and return it."""
        if name not in self.modules:
            parent, _, child = name.rpartition(".")
            package = self.load(parent) if parent else None
            path = self._find(name)
            if path is None:
                raise ImportError(f"no module named '{name}'")
            module = self.modules[name] = ModuleType(name)
            module.__package__ = name if path.endswith("/__init__.py") else parent
            try:
                self.execute(module, path)
            except BaseException:
                del self.modules[name]
                raise
            if package:
                setattr(package, child, module)
        return self.modules[name]

    def execute(self, module: ModuleType, path: str) -> None:
        source = self._files.get(path, b"")  # A package needs no __init__.py.
        self.loaded_files += [path] if source else []
        vars(module).update(__builtins__=self._builtins)
        exec(compiled(source, DRIVE_PREFIX + path), vars(module))

    def _import(
        self,
        name: str,
        scope: Any = None,
        _locals: Any = None,
        names: Sequence[str] | None = (),
        level: int = 0,
    ) -> Any:
        name = resolve_name("." * level + name, scope["__package__"] if level else None)
        module = self.load(name)
        for member in names or ():
            if not hasattr(module, member) and self._find(f"{name}.{member}"):
                setattr(module, member, self.load(f"{name}.{member}"))  # It may be half loaded.
        return module if names else self.modules[name.split(".")[0]]

    def _find(self, name: str) -> str | None:
        for folder in ("", "lib/"):
            stem = folder + name.replace(".", "/")
            if names_in(stem, self._files):  # A folder hides the .py file of the same name.
                return stem + "/__init__.py"
            if stem + ".py" in self._files:
                return stem + ".py"
        return None


def _next(iterator: Any) -> Any:
    """The firmware's `next` takes no default."""
    return next(iterator)


def names_in(folder: str, files: dict[str, bytes]) -> list[str]:
    """List the files and folders that lie directly in a folder."""
    start = (folder.strip("/") + "/").lstrip("/")
    inside = (path.removeprefix(start) for path in files if path.startswith(start))
    return sorted({path.split("/")[0] for path in inside})


@functools.lru_cache(maxsize=512)
def compiled(source: bytes, filename: str) -> CodeType:
    """Compile source as a board does, which skips annotations and so needs none of their names."""
    flags = __future__.annotations.compiler_flag
    code: CodeType = compile(source, filename, "exec", flags, dont_inherit=True)
    return code
