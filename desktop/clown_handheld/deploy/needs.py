"""Which picture packs and which driver a board can use."""

from collections.abc import Collection
from pathlib import Path
from typing import NamedTuple

from .. import SOURCES
from ..hardware import settings_file
from ..simulator.boards import BOARDS, SUPPORTED

Size = tuple[int, int]

_USUAL_SIDE = 240  # of a wired display


class Screen(NamedTuple):
    sizes: tuple[Size, ...]  # it has one of these
    wired: bool  # and so not driven by the firmware


def screen_of(board_id: str | None, settings: Path | None) -> Screen | None:
    """None where it cannot be told."""
    if board_id not in SUPPORTED:
        return None
    typed = _read(settings) if settings else {}
    if "KIT" in typed:
        return None
    wiring = _read(SOURCES / "hardware" / "boards" / f"{board_id}.toml") | typed
    if wiring.get("DISPLAY_SCK", "NONE") not in ("", "NONE"):
        width, height = (_side(wiring.get(f"DISPLAY_{side}", "")) for side in ("WIDTH", "HEIGHT"))
        return Screen(((width, height),), wired=True)
    if not BOARDS.get(board_id, {}).get("display"):
        return None
    width, height = BOARDS[board_id]["display"]
    # Whether a rotation turns it sideways depends on how the firmware had turned it.
    turned = ((height, width),) if "DISPLAY_ROTATION" in wiring else ()
    return Screen(((width, height), *turned), wired=False)


def packs_for(screen: Screen, packs: Collection[Size]) -> set[Size]:
    """The largest that fits. If none does, the owner is going to change the screen: all."""
    best = set()
    for width, height in screen.sizes:
        if fitting := [pack for pack in packs if pack[0] <= width and pack[1] <= height]:
            best.add(max(fitting, key=lambda pack: pack[0] * pack[1]))
    return best or set(packs)


def _read(path: Path) -> dict[str, str]:
    return settings_file.read(str(path), []) or {}


def _side(typed: str) -> int:
    return int(typed) if typed.isdigit() and 0 < int(typed) <= 320 else _USUAL_SIDE
