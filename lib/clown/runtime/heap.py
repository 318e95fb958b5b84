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
LEAVING_AFTER_SETUP = ("hardware.setup.", "hardware.displays", "clown.graphics.setup.")
LEAVING = (
    "clown.screens.",
    "clown.widgets.",
    "clown.backstage.",
    "clown.startup.",
    "clown.graphics.slow_",
    "clown.saving.reading",
    "engine.decks",
    "engine.unpacking",
    "adafruit_",
)
# The rules leave too, while no game is on the table.
LEAVING_BETWEEN_GAMES = ("engine", "clown.play")
_ACTS = "clown.widgets.acts."

SMALL_PICTURE_ROWS = const(128)
_LOW_SCREEN_ROWS = const(135)  # A screen of up to so many rows has the small pictures anyway.
# These were measured on the firmware. Each row has the bytes for a table, with its code and some
# gaps; for each player; and for a clown that is wide.
_WITH_LARGE_PICTURES = (28_000, 3700, 1500)
_WITH_SMALL_PICTURES = (25_000, 2500, 500)
_CARD_BYTES = const(1000)  # Each player of a card game takes so many more.
_EXTRA_BYTES = const(4096)  # The gags take about so many, and so do the trimmings.
_LEAST_IN_USE = const(100_000)  # Less is in use after a start, but the first game's names stay.
_MOST_SETBACKS = const(2)


class Allowance:
    """What a game can afford. A short heap does without wide clowns first, and then gags.

    Next go the trimmings, which are the spotlight, the piles and the close-ups of cards. Last, a
    tall screen takes the small pictures.
    """

    def __init__(self) -> None:
        self.wide_clowns = self.gags = self.trimmings = self._can_tighten = True
        self.needs_small_pictures = False
        self._setbacks = 0

    def settle(self, rows: int, players: int, clowns: int, has_cards: bool) -> None:
        """Decide for a scene of so many rows. Call it just after `unload`."""
        is_large = rows > _LOW_SCREEN_ROWS
        table, player, wide = _WITH_LARGE_PICTURES if is_large else _WITH_SMALL_PICTURES
        needed = table + players * (player + has_cards * _CARD_BYTES)
        free, used = gc.mem_free(), gc.mem_alloc()  # type: ignore[attr-defined]
        spare = free - max(_LEAST_IN_USE - used, 0) - needed - self._setbacks * _EXTRA_BYTES
        self.wide_clowns = spare >= _EXTRA_BYTES + clowns * wide
        self.gags = spare >= _EXTRA_BYTES
        self.trimmings = spare >= 0
        self.needs_small_pictures = is_large and spare < -_EXTRA_BYTES
        self._can_tighten = self.trimmings or is_large

    def tighten(self) -> bool:
        """Allow less, as the heap has run out. Return False if that cannot help any more."""
        self._setbacks += 1
        return self._can_tighten and self._setbacks <= _MOST_SETBACKS


def load_screen(name: str) -> "Any":
    return __import__("clown.screens." + name, None, None, ["run"])


def load_act(name: str) -> "Any":
    """Import an act of the circus in place of the last one."""
    _unload((_ACTS,))
    return __import__(_ACTS + name, None, None, ["Act"])


def unload(keeps_rules: bool = True) -> None:
    _unload(LEAVING_AFTER_SETUP + LEAVING + (() if keeps_rules else LEAVING_BETWEEN_GAMES))


def unload_setup() -> None:
    """Call this before the code that stays is loaded, which then lies close together."""
    _unload(LEAVING_AFTER_SETUP)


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


def has_room_for_a_gag() -> bool:
    try:
        return bool(bytearray(_EXTRA_BYTES))
    except MemoryError:
        return False
