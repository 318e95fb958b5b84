"""The zips that the grown-ups' corner offers, and which of them each board and kit gets."""

import re
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from .. import SOURCES, ClownError
from ..boards import BOARDS, SUPPORTED
from ..boards.stubs import board_ids, facts_of, read_stub
from ..drive.files import drive_files_or_source
from ..drive.manifest import with_manifest
from ..install.bundle import zipped
from ..install.room import require_fit
from ..install.suitability import require_suitable

ANY_BOARD = "clown-any-board.zip"
_KIT_LINE = re.compile(rb'(?m)^CLOWN_KIT = "(.*)"')


class Offer(NamedTuple):
    board: str  # its name, as people know it
    zip: str
    board_id: str
    kit: str = ""
    display: str = ""  # the kit's name, as people know it


def offers() -> list[Offer]:
    """List the boards with a profile, each with its usual kit first, and then the others."""
    known = sorted(SUPPORTED, key=lambda board_id: BOARDS[board_id]["name"].lower())
    return [offer for board_id in known for offer in _offers_for(board_id)] + sorted(
        Offer(name, ANY_BOARD, board_id) for board_id, name in _boards_without_profile().items()
    )


def zips_for(offered: list[Offer]) -> dict[str, bytes]:
    """Return each zip by its name. A remark that concerns them all is made once."""
    zips, remarks = {}, set()
    for offer in offered:
        if offer.zip not in zips:
            files, said = _files_for(offer)
            zips[offer.zip] = zipped(files)
            remarks.update(said)
    for remark in sorted(remarks):
        print(remark, file=sys.stderr)
    return zips


def _offers_for(board_id: str) -> list[Offer]:
    name = BOARDS[board_id]["name"]
    usual = _KIT_LINE.search((SOURCES / _profile(board_id)).read_bytes())
    if not usual:
        return [Offer(name, f"clown-{board_id}.zip", board_id)]
    kits = sorted((SOURCES / "hardware" / "kits").glob("*.toml"), key=lambda kit: kit.stem)
    return [
        Offer(name, f"clown-{board_id}-{kit.stem}.zip", board_id, kit.stem, _first_comment(kit))
        for kit in sorted(kits, key=lambda kit: kit.stem != usual[1].decode())
    ]


def _boards_without_profile() -> dict[str, str]:
    """Find the boards that have a screen and a button of their own, and can run Clown."""
    found = {}
    for stub in filter(None, map(read_stub, set(board_ids()) - set(SUPPORTED))):
        if stub.has_screen and facts_of(stub)["keys"]:
            try:
                require_suitable(stub.board_id)
            except ClownError:
                continue
            found[stub.board_id] = stub.name
    return found


def _files_for(offer: Offer) -> tuple[dict[str, bytes], list[str]]:
    """Return a zip's files. A kit is named in the profile, which spares settings.toml."""
    if offer.zip == ANY_BOARD:
        return drive_files_or_source(None, compiled=True)
    line = f'CLOWN_KIT = "{offer.kit}"'.encode() if offer.kit else b""
    with TemporaryDirectory() as folder:
        settings = Path(folder, "settings.toml")
        settings.write_bytes(line)
        files, remarks = drive_files_or_source(offer.board_id, compiled=True, settings=settings)
    profile = _profile(offer.board_id)
    files = with_manifest(files | {profile: _KIT_LINE.sub(line, files[profile])})
    require_fit(offer.board_id, files)
    return files, remarks


def _profile(board_id: str) -> str:
    return f"hardware/boards/{board_id}.toml"


def _first_comment(kit: Path) -> str:
    return kit.read_text(encoding="utf-8").splitlines()[0].removeprefix("# ")
