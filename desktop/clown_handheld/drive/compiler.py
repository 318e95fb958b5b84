"""Turns a drive's modules into .mpy files, which a board loads without compiling them."""

import subprocess
from functools import cache
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory

from .. import ClownError
from .mpy import HEADER

_MICROPYTHON_HEADER = b"M\x06"


class NoCompiler(ClownError):
    """This PC cannot compile, but a board can still be given source."""


def compile_modules(files: dict[str, bytes]) -> dict[str, bytes]:
    """Return these files, with .mpy files in place of the .py ones."""
    compiled = {}
    for path, data in files.items():
        name = PurePosixPath(path)
        if name.suffix == ".py":
            target = str(name.with_suffix(".mpy"))
            compiled[target] = compile_module(_as_a_board_spells(target), data)
        else:
            compiled[path] = data
    return compiled


def _as_a_board_spells(path: str) -> str:
    """Return the path by which a board finds a module, for its tracebacks to give.

    A board keeps that path for good in any case. A second spelling would cost 4 KB of its heap.
    """
    return "/" + path if path.startswith("lib/") else path


@cache
def compile_module(path: str, source: bytes) -> bytes:
    """Compile one module. It keeps its line numbers, so that a traceback can be followed."""
    with TemporaryDirectory() as folder:
        Path(folder, "in.py").write_bytes(source)
        complaint = _run_mpy_cross(folder, "-s", path, "-o", "out.mpy", "in.py")
        if complaint:
            raise ClownError(f"cannot compile {path}: {complaint}")
        code = Path(folder, "out.mpy").read_bytes()
    if not code.startswith(_MICROPYTHON_HEADER):
        raise NoCompiler("this mpy-cross writes another format than CircuitPython's")
    return HEADER + code[len(HEADER) :]


def _run_mpy_cross(folder: str, *arguments: str) -> str:
    """Run the compiler, and return its complaint about the source, or "" if it has none."""
    try:
        import mpy_cross  # which exits if its program is missing

        process = mpy_cross.run(*arguments, cwd=folder, stderr=subprocess.PIPE, text=True)
    except (ImportError, OSError, SystemExit) as error:
        raise NoCompiler(f"mpy-cross does not run on this computer ({error})") from error
    _, said = process.communicate()
    if process.returncode and not said.startswith("Traceback"):
        raise NoCompiler(f"mpy-cross does not run on this computer (status {process.returncode})")
    return " ".join(said.partition("\n")[2].split()) if process.returncode else ""
