"""Tells whether a board could use a module of the owner's library. It is read, never run."""

import ast
import re
import warnings

from ..drive import mpy
from ..drive.libraries import Library, library_files

_VERSION = {
    "py": re.compile(rb"^__version__\b.*?[\"'](\d{1,4})\.(\d{1,4})\.(\d{1,4})", re.MULTILINE),
    "mpy": re.compile(rb"(\d{1,4})\.(\d{1,4})\.(\d{1,4})\0"),
}
_NO_VERSION = (0, 0, 0)  # as in Adafruit's repositories, where only releases get one


def fault_of_module(library: Library, name: str, path: str, data: bytes, firmware: int) -> str:
    """Say what is wrong with a file that should define `name`, or return "" if it is sound."""
    form = path.rpartition(".")[2]
    if form == "py":
        fault = _fault_of_source(library, name, data)
    else:
        fault = _fault_of_compiled(name, data, firmware)
    return fault or _fault_of_age(library, data, _VERSION[form].search(data))


def _fault_of_source(library: Library, name: str, data: bytes) -> str:
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            tree = ast.parse(data.decode())  # a board takes no byte-order mark either
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return "is damaged"
    definitions = (node for node in tree.body if isinstance(node, ast.ClassDef | ast.FunctionDef))
    if not any(node.name == name for node in definitions):
        return f"has no {name}"
    cut = any(ours.startswith(data) and ours != data for ours in library_files(library).values())
    return "is cut short" if cut else ""


def _fault_of_compiled(name: str, data: bytes, firmware: int) -> str:
    if not mpy.has_our_format(data):
        return f"is not compiled for CircuitPython {firmware}"
    if firmware not in mpy.FIRMWARE_VERSIONS:
        return f"is compiled for an earlier CircuitPython than {firmware}"
    if b"py\0" not in data:  # it names no file, so the header is all that there is to go by
        return ""
    if not mpy.is_whole(data):
        return "is damaged"
    return "" if name.encode() + b"\0" in data else f"has no {name}"


def _fault_of_age(library: Library, data: bytes, found: re.Match[bytes] | None) -> str:
    version = tuple(map(int, found.groups())) if found else _NO_VERSION
    looks_old = any(sign.encode() in data for sign in library.signs_of_age)
    if looks_old or _NO_VERSION < version < library.oldest:
        return f"is older than {'.'.join(map(str, library.oldest))}"
    return ""
