"""The files that make a CIRCUITPY drive a Clown."""

import re
from collections.abc import Iterator
from pathlib import Path

from .. import SOURCES
from .compiler import NoCompiler, compile_modules
from .libraries import DRIVER, TEXT, library_files
from .manifest import with_manifest
from .needs import Screen, packs_for, screen_of
from .shortening import with_short_names

PROGRAM = "code.py"
FOLDERS = ("engine", "hardware", "lib/clown")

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
    if compiled:
        files |= _shortened(files)
    files |= library_files(TEXT)
    if screen:
        files = _with_packs_for(screen, files)
    if not screen or screen.wired:
        files |= library_files(DRIVER)
    if compiled:
        program = files.pop(PROGRAM)  # the firmware runs it only as source
        files = compile_modules(files) | {PROGRAM: program}
    return with_manifest(files)


def drive_files_or_source(
    board_id: str | None, *, compiled: bool, settings: Path | None = None
) -> tuple[dict[str, bytes], list[str]]:
    """As `drive_files`, but a PC that cannot compile gets source, and a remark on that."""
    try:
        return drive_files(board_id, compiled=compiled, settings=settings), []
    except NoCompiler as error:
        remark = f"Clown comes as source, which starts more slowly: {error}."
        return drive_files(board_id, settings=settings), [remark]


def _own_files() -> Iterator[tuple[str, bytes]]:
    yield PROGRAM, (SOURCES / PROGRAM).read_bytes()
    yield "lib/clown/licences/clown.txt", (SOURCES / "LICENSE").read_bytes()
    for folder in FOLDERS:
        for file in (SOURCES / folder).rglob("*"):
            path = file.relative_to(SOURCES)
            litter = any(name.startswith(".") or name == "__pycache__" for name in path.parts)
            if file.is_file() and not litter:
                yield path.as_posix(), file.read_bytes()


def _shortened(files: dict[str, bytes]) -> dict[str, bytes]:
    sources = {path: data.decode() for path, data in files.items() if path.endswith(".py")}
    del sources[PROGRAM]
    return {path: source.encode() for path, source in with_short_names(sources).items()}


def _with_packs_for(screen: Screen, files: dict[str, bytes]) -> dict[str, bytes]:
    """A note stands in for each other pack, so that the board can tell what it is missing."""
    names = filter(None, map(_PACK.fullmatch, files))
    packs = {(int(name[1]), int(name[2])): name[0] for name in names}
    omitted = {packs[size] for size in packs.keys() - packs_for(screen, packs)}
    notes = {path.removesuffix(".pics") + ".omitted": _OMITTED for path in omitted}
    return {path: data for path, data in files.items() if path not in omitted} | notes
