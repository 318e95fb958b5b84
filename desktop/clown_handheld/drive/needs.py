"""Which picture packs and kit a board can use."""

from collections.abc import Collection
from typing import NamedTuple

from ..boards import BOARDS, SUPPORTED, wiring_of
from ..hardware.displays import Panel, is_wired, rotation

Size = tuple[int, int]


class Needs(NamedTuple):
    size: Size  # of its screen
    kit: str = ""


def needs_of(board_id: str | None, settings: bytes | None) -> Needs | None:
    """None where they cannot be told."""
    if not board_id or board_id not in SUPPORTED or board_id not in BOARDS:
        return None
    wiring = wiring_of(board_id, settings)
    if is_wired(wiring):
        panel = Panel(wiring)
        return Needs((panel.width, panel.height), wiring.kit)
    if not BOARDS[board_id]["display"]:
        return None
    width, height = BOARDS[board_id]["display"]
    is_sideways = rotation(wiring, 0, 90) % 180
    return Needs((height, width) if is_sideways else (width, height), kit=wiring.kit)


def packs_for(screen: Size, packs: Collection[Size]) -> set[Size]:
    """The largest that fits. If none does, the owner is going to change the screen: all."""
    fitting = [pack for pack in packs if pack[0] <= screen[0] and pack[1] <= screen[1]]
    return {max(fitting, key=lambda pack: pack[0] * pack[1])} if fitting else set(packs)
