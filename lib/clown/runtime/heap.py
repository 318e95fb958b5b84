"""Living in a small heap: which code leaves it, and what a board with little memory does without.

No other module unloads code, collects garbage or asks how much room there is.
"""

import gc
import sys

from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# Code in these places is unloaded before each screen opens. All other code stays once it is loaded,
# and so may keep nothing from here. tests/test_layers.py names any import that breaks this rule.
LEAVING = (
    "clown.screens.",
    "clown.widgets.",
    "clown.backstage.",
    "clown.startup.",
    "clown.saving.reading",
    "hardware.setup.",
    "hardware.displays",
    "engine.unpacking",
    "adafruit_",
)
# The rules leave too, while no game is on the table.
LEAVING_BETWEEN_GAMES = ("engine", "clown.play")
_ACTS = "clown.widgets.acts."
_LOW_SCREEN = const(135)  # A screen of up to so many rows has smaller pictures.
_ROOMY_BYTES = const(158_000)
_ROOMY_BYTES_FOR_A_LOW_SCREEN = const(146_000)
_FEW_CLOWNS = const(3)
_MANY_CLOWNS = const(5)
_BYTES_FOR_GAGS_AMONG_MANY = const(10_000)
_LAST_RESORT_ROWS = const(128)
_GAG_BYTES = const(4096)


def load_screen(name: str, keeps_rules: bool) -> "Any":
    """Import a screen's module in place of the last one's."""
    unload(keeps_rules)
    return __import__("clown.screens." + name, None, None, ["run"])


def load_act(name: str) -> "Any":
    """Import an act of the circus in place of the last one."""
    _unload((_ACTS,))
    return __import__(_ACTS + name, None, None, ["Act"])


def unload(keeps_rules: bool = True) -> None:
    _unload(LEAVING if keeps_rules else LEAVING + LEAVING_BETWEEN_GAMES)


def _unload(leaving: tuple[str, ...]) -> None:
    for name in list(sys.modules):
        if any(map(name.startswith, leaving)):
            # It is emptied too, or one stale pointer would keep it and its imports in the heap.
            sys.modules.pop(name).__dict__.clear()
            package, _, module = name.rpartition(".")
            if hasattr(sys.modules.get(package), module):
                delattr(sys.modules[package], module)
    gc.collect()  # Otherwise the next screen's code would be strewn among the last one's pictures.


def tidy() -> None:
    """Collect garbage. It takes a moment, so it is for when nothing moves."""
    gc.collect()


def free_bytes() -> int:
    gc.collect()
    return gc.mem_free()  # type: ignore[attr-defined, no-any-return]


def has_room_for_wide_clowns(rows: int, clowns: int, with_cards: bool = False) -> bool:
    """Tell by the screen's rows and the table. The card games' code weighs as much as a clown."""
    return _is_roomy(rows) or clowns + with_cards <= _FEW_CLOWNS


def has_room_for_gags(rows: int, clowns: int, with_cards: bool) -> bool:
    """Tell whether a game can have gags. The parade always has them."""
    if clowns >= _MANY_CLOWNS:
        return _is_roomy(rows, _BYTES_FOR_GAGS_AMONG_MANY)
    return _is_roomy(rows) or (clowns <= _FEW_CLOWNS and not with_cards)


def rows_after_running_out(rows: int) -> int:
    """Tell how much of the screen to use after a restart. A small heap takes smaller pictures."""
    return rows if _is_roomy(rows) else min(rows, _LAST_RESORT_ROWS)


def _is_roomy(rows: int, extra: int = 0) -> bool:
    size: int = gc.mem_free() + gc.mem_alloc()  # type: ignore[attr-defined]
    return size - extra >= (_ROOMY_BYTES_FOR_A_LOW_SCREEN if rows <= _LOW_SCREEN else _ROOMY_BYTES)


def has_room_for_a_gag() -> bool:
    try:
        return bool(bytearray(_GAG_BYTES))
    except MemoryError:
        return False
