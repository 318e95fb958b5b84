"""The files that make a CIRCUITPY drive a Clown."""

import re
from collections.abc import Iterator
from functools import cache
from importlib import metadata
from pathlib import Path

from .. import SOURCES, ClownError
from .compiler import compile_modules
from .manifest import with_manifest
from .needs import Screen, packs_for, screen_of

PROGRAM = "code.py"
FOLDERS = ("engine", "hardware", "lib/clown")
LICENCES = "lib/clown/licences"
DRIVER = "adafruit_st7789"

# For each of Adafruit's libraries: the package that brings it, and the files that we need of it.
LIBRARIES = {
    "adafruit_display_text": (
        "adafruit-circuitpython-display-text",
        ("adafruit_display_text/__init__.py", "adafruit_display_text/label.py"),
    ),
    DRIVER: ("adafruit-circuitpython-st7789", ("adafruit_st7789.py",)),
}

_PACK = re.compile(r"lib/clown/art/(\d+)x(\d+)\.pics")
_OMITTED = b"This board did not need these pictures. For another screen, run clown install again.\n"


def drive_files(
    board_id: str | None = None, *, compiled: bool = False, settings: Path | None = None
) -> dict[str, bytes]:
    """Every file's contents by its path on the drive, the manifest included.

    A known board gets only the pictures and the driver that it needs under these settings.
    """
    screen = screen_of(board_id, settings)
    files = dict(_own_files())
    if screen:
        files = _with_packs_for(screen, files)
    for library in LIBRARIES:
        if library != DRIVER or not screen or screen.wired:
            files |= _library_files(library)
    if compiled:
        program = files.pop(PROGRAM)  # the firmware runs it only as source
        files = compile_modules(files) | {PROGRAM: program}
    return with_manifest(files)


def _own_files() -> Iterator[tuple[str, bytes]]:
    yield PROGRAM, (SOURCES / PROGRAM).read_bytes()
    yield f"{LICENCES}/clown.txt", (SOURCES / "LICENSE").read_bytes()
    for folder in FOLDERS:
        for file in (SOURCES / folder).rglob("*"):
            path = file.relative_to(SOURCES)
            litter = any(name.startswith(".") or name == "__pycache__" for name in path.parts)
            if file.is_file() and not litter:
                yield path.as_posix(), file.read_bytes()


def _with_packs_for(screen: Screen, files: dict[str, bytes]) -> dict[str, bytes]:
    """A note stands in for each other pack, so that the board can tell what it is missing."""
    names = filter(None, map(_PACK.fullmatch, files))
    packs = {(int(name[1]), int(name[2])): name[0] for name in names}
    omitted = {packs[size] for size in packs.keys() - packs_for(screen, packs)}
    notes = {path.removesuffix(".pics") + ".omitted": _OMITTED for path in omitted}
    return {path: data for path, data in files.items() if path not in omitted} | notes


@cache
def _library_files(library: str) -> dict[str, bytes]:
    """Read, not imported: an import would start Blinka's search for hardware."""
    package, paths = LIBRARIES[library]
    try:
        installed = {file.as_posix(): file for file in metadata.files(package) or ()}
        licence = next(file for file in installed.values() if file.name == "LICENSE")
        modules = {f"lib/{path}": installed[path].read_binary() for path in paths}
        return modules | {f"{LICENCES}/{library}.txt": licence.read_binary()}
    except (metadata.PackageNotFoundError, StopIteration, KeyError, OSError) as error:
        raise ClownError(f"{package} is missing or damaged; install it with pip") from error
