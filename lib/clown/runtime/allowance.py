"""Decides what the toy leaves out when memory is short. No other module does."""

import gc

from micropython import const

from . import heap

SMALL_PICTURE_ROWS = const(128)
_LOW_SCREEN_ROWS = const(135)  # A screen of up to so many rows has the small pictures anyway.
# The sizes are estimates from runs on the firmware, and include some gaps. Each of these two has
# the bytes for a table with its code, for each player, and for making a clown wide.
_WITH_LARGE_PICTURES = const((28_000, 3700, 1500))
_WITH_SMALL_PICTURES = const((25_000, 2500, 500))
_CARD_BYTES = const(1000)  # Each player of a card game takes so many more.
_EXTRA_BYTES = const(4096)  # The gags take about so many, and so do the decorations.
# At least so many bytes count as used, since the first game adds names that are never freed.
_LEAST_IN_USE = const(100_000)
_MOST_REDUCTIONS = const(2)
_TITLE_BYTES = const(48_000)  # The title takes so many, if it has to compile its visitor.
_LETTER_BYTES = const(1100)
_PORTRAIT_BYTES = const(1700)
_RESULT_BYTES = const(9000)  # The result's panel and confetti take so many.


class Allowance:
    """What a game can afford. A short heap does without wide clowns first, and then gags.

    Next go the decorations, which are the spotlight, the piles and the close-ups of cards. Then a
    tall screen takes the small pictures. When it `is_lowest`, nothing more can go, and the players
    of the speed game take turns. While it `is_short`, gaps in the heap are scarce too.
    """

    def __init__(self) -> None:
        self.wide_clowns = self.gags = self.decorations = True
        self.is_short = self.needs_small_pictures = self.is_lowest = False
        self._times_run_out = 0

    def decide(self, rows: int, players: int, clowns: int, has_cards: bool) -> None:
        """Decide for a scene of so many rows. Call it just after `heap.unload`."""
        is_large = rows > _LOW_SCREEN_ROWS
        table, player, wide = _WITH_LARGE_PICTURES if is_large else _WITH_SMALL_PICTURES
        needed = table + players * (player + has_cards * _CARD_BYTES)
        free, used = gc.mem_free(), gc.mem_alloc()  # type: ignore[attr-defined]
        free -= max(_LEAST_IN_USE - used, 0) + self._times_run_out * _EXTRA_BYTES
        spare = free - needed
        self.wide_clowns = spare >= _EXTRA_BYTES + clowns * wide
        self.gags = spare >= _EXTRA_BYTES
        self.decorations = spare >= 0
        self.is_short = not self.gags
        self.needs_small_pictures = is_large and spare < -_EXTRA_BYTES
        self.is_lowest = not (self.decorations or is_large)

    def reduce(self) -> bool:
        """Allow less, as the heap has run out. Return False if that cannot help any more."""
        self._times_run_out += 1
        return not self.is_lowest and self._times_run_out <= _MOST_REDUCTIONS


def has_room_for_a_visitor() -> bool:
    """Ask this as the title opens. Its imports have just collected the garbage."""
    return bool(gc.mem_free() >= _TITLE_BYTES)  # type: ignore[attr-defined]


def has_room_for_the_logo(letters: int) -> bool:
    return _has_gaps(letters, _LETTER_BYTES)


def has_room_for_portraits(players: int) -> bool:
    """Tell whether all players can be shown large, with a game's result still to come."""
    return heap.free_bytes() >= players * _PORTRAIT_BYTES + _RESULT_BYTES


def has_room_for_a_gag() -> bool:
    return _has_gaps(1, _EXTRA_BYTES)


def _has_gaps(count: int, size: int) -> bool:
    """Tell whether so many things of this size would each find a place."""
    try:
        return bool([bytearray(size) for _ in range(count)])
    except MemoryError:
        return False
