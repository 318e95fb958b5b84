"""Works out which picture pack and kit a board can use."""

from typing import NamedTuple

from .. import ClownError
from ..boards import BOARDS, SUPPORTED, bare_board, wiring_of
from ..hardware.displays import Panel, is_wired, rotation

_HALF_TURN = 180
_CHIPS_WITH_LESS_RAM = ("nRF", "MicroChip")


class Needs(NamedTuple):
    size: tuple[int, int]  # of its screen
    kit: str = ""
    has_small_heap: bool = False  # It may then fall back on smaller pictures.


def _has_small_heap(board_id: str) -> bool:
    try:
        return bool(bare_board(board_id)["platform"].startswith(_CHIPS_WITH_LESS_RAM))
    except ClownError:  # The stubs do not describe a home-made board.
        return False


def needs_of(board_id: str, settings: bytes | None) -> Needs | None:
    """Return what a board needs with these settings, or None if its screen is not known."""
    wiring = wiring_of(board_id, settings)
    has_small_heap = _has_small_heap(board_id)
    if is_wired(wiring):
        panel = Panel(wiring)
        return Needs((panel.width, panel.height), wiring.kit, has_small_heap)
    # The stubs do not tell the size of a built-in screen.
    if board_id not in SUPPORTED or not BOARDS.get(board_id, {}).get("display"):
        return None
    width, height = BOARDS[board_id]["display"]
    is_sideways = rotation(wiring) % _HALF_TURN
    return Needs((height, width) if is_sideways else (width, height), wiring.kit, has_small_heap)
