"""The files that make a CIRCUITPY drive a Clown."""

import re
from collections.abc import Iterator
from pathlib import Path

from .. import SOURCES
from ..boards import BOARDS
from ..lib.clown.graphics.setup.sizes import choose_pack
from ..textfile import read_small_file
from .compiler import NoCompiler, compile_modules
from .libraries import TEXT, library_files, needed_files
from .manifest import with_manifest
from .needs import Needs, needs_of

PROGRAM = "code.py"
SPARE = "hardware/spare/spare.bin"  # The board writes a second copy of the save into it.
FOLDERS = ("engine", "hardware", "lib/clown")
FORM = "lib/clown/form.txt"  # tells code.py whether source or compiled code was copied last

_PACK = re.compile(r"lib/clown/art/(\d+)x(\d+)\.pics")
_LENDER = re.compile(rb"(?=.* pictures_width=(\d+) )(?=.* pictures_height=(\d+) )")
_SMALL_PICTURES = (160, 128)
_KITS = "hardware/kits/"
_OMITTED = b"This board did not need these pictures. For another screen, run clown install again.\n"


def drive_files(
    board_id: str | None = None, *, compiled: bool = False, settings: Path | None = None
) -> dict[str, bytes]:
    """Return every file's contents by its path on the drive, the manifest included.

    A board whose screen is known gets only the pictures, profile and kit that it needs.
    """
    typed = read_small_file(settings) if settings else None
    needs = needs_of(board_id, typed) if board_id else None
    files = dict(_own_files())
    has_small_drive = "drive_kb" in BOARDS.get(board_id or "", {})
    files |= needed_files(TEXT) if has_small_drive else library_files(TEXT)
    if needs:
        files = _with_packs_for(needs, _with_wiring_for(board_id, needs.kit, files))
    if compiled:
        program = files.pop(PROGRAM)  # the firmware runs it only as source
        files = compile_modules(files) | {PROGRAM: program, FORM: b"compiled\n"}
    return with_manifest(files)


def drive_files_or_source(
    board_id: str | None, *, compiled: bool, settings: Path | None = None
) -> tuple[dict[str, bytes], list[str]]:
    """Return the files, and any remarks. A PC that cannot compile gets source, and a remark."""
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


def _with_wiring_for(board_id: str | None, kit: str, files: dict[str, bytes]) -> dict[str, bytes]:
    """Leave out other profiles and kits. The kits' names stay, to tell one from a misspelling."""
    wanted = {f"hardware/boards/{board_id}.toml", f"{_KITS}{kit}.toml"}
    omitted = {path for path in files if path.endswith(".toml")} - wanted
    kits = sorted(Path(path).stem for path in omitted if path.startswith(_KITS))
    note = {_KITS + "omitted.txt": "".join(f"{name}\n" for name in kits).encode()}
    return {path: data for path, data in files.items() if path not in omitted} | note


def _with_packs_for(needs: Needs, files: dict[str, bytes]) -> dict[str, bytes]:
    """Replace the other packs by notes, so that the board can tell what it is missing."""
    names = filter(None, map(_PACK.fullmatch, files))
    packs = {(int(name[1]), int(name[2])): name[0] for name in names}
    chosen = choose_pack(*needs.size, list(packs))
    wanted = {chosen} if chosen else set(packs)  # the owner is going to change a screen too small
    if needs.has_small_heap and chosen and chosen[1] > _SMALL_PICTURES[1]:
        wanted.add(_SMALL_PICTURES)
    lenders = filter(None, (_LENDER.match(_header(files[packs[size]])) for size in wanted))
    wanted |= {(int(lender[1]), int(lender[2])) for lender in lenders}
    omitted = {packs[size] for size in packs.keys() - wanted}
    notes = {path.removesuffix(".pics") + ".omitted": _OMITTED for path in omitted}
    return {path: data for path, data in files.items() if path not in omitted} | notes


def _header(pack: bytes) -> bytes:
    return pack[2 : 2 + int.from_bytes(pack[:2], "little")]
