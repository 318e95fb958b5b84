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
    """These files, with an .mpy in place of each .py."""
    compiled = {}
    for path, data in files.items():
        name = PurePosixPath(path)
        if name.suffix == ".py":
            # Tracebacks get the name without its folders, since it stays in the board's heap.
            compiled[str(name.with_suffix(".mpy"))] = compile_module(name.name, data)
        else:
            compiled[path] = data
    return compiled


@cache
def compile_module(name: str, source: bytes) -> bytes:
    """Line numbers and asserts stay."""
    with TemporaryDirectory() as folder:
        Path(folder, name).write_bytes(source)
        complaint = _run_mpy_cross(folder, "-o", "out.mpy", "--", name)
        if complaint:
            raise ClownError(f"cannot compile {name}: {complaint}")
        code = Path(folder, "out.mpy").read_bytes()
    if not code.startswith(_MICROPYTHON_HEADER):
        raise NoCompiler("this mpy-cross writes another format than CircuitPython's")
    return HEADER + code[len(HEADER) :]


def _run_mpy_cross(folder: str, *arguments: str) -> str:
    """What it says against the source, if anything."""
    try:
        import mpy_cross  # which exits if its program is missing

        process = mpy_cross.run(*arguments, cwd=folder, stderr=subprocess.PIPE, text=True)
    except (ImportError, OSError, SystemExit) as error:
        raise NoCompiler(f"mpy-cross does not run on this computer ({error})") from error
    _, said = process.communicate()
    if process.returncode and not said.startswith("Traceback"):
        raise NoCompiler(f"mpy-cross does not run on this computer (status {process.returncode})")
    return " ".join(said.partition("\n")[2].split()) if process.returncode else ""
