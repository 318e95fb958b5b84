"""Adds the letters that the firmware's font lacks: most are a plain letter under a mark."""

from displayio import Bitmap
from micropython import const
from terminalio import FONT

try:
    from bitmaptools import blit
except ImportError:  # The smallest firmware builds leave it out.
    from clown.graphics.slow_blit import blit  # type: ignore[assignment]

_FIRST = const(32)  # Every font begins with the space, and then has the rest of ASCII.
_PLAIN = const(95)
_MOST_ADDED = const(32)  # CircuitPython 9 numbers tiles up to 255, and a letter takes two.
_SMALL_TOP = const(4)  # A letter such as "a" begins in this row.
# Each letter is followed by its plain one.
_MARKS = (
    ("áaéeíióoúuýyÁAÉEÍIÓOÚU", "...#. ..#.."),
    ("àaèeìiòoùuÀAÈEÌIÒOÙU", ".#... ..#.."),
    ("âaêeîiôoûuÂAÊEÎIÔOÛU", "..#.. .#.#."),
    ("äaëeïiöoüuÿyÄAËEÏIÖOÜU", ".#.#. .#.#."),
    ("ãañnõoÃAÑNÕO", ".##.# #..#."),
)
# Each has the letter that it is drawn over, the row where its own dots begin, and those dots.
_OTHERS = {
    "ç": ("c", 10, "..#.. .##.."),
    "Ç": ("C", 10, "..#.. .##.."),
    "’": ("'", 0, ""),  # noqa: RUF001
    "ß": (" ", 2, ".##.. #..#. #..#. #.#.. #..#. #...# #...# #.##."),
    "œ": (" ", 4, ".#.#. #.#.# #.### #.#.. #.#.. .#.##"),
    "¡": (" ", 4, "..#.. ..... ..#.. ..#.. ..#.. ..#.. ..#.. ..#.."),
    "¿": (" ", 4, "..#.. ..... ..#.. ..#.. .#... #.... #...# .###."),
}
_WIDTH, _HEIGHT = FONT.get_bounding_box()[:2]


class AccentedFont:
    """The firmware's plain letters, and after them those in `added`. Any other letter is a "?"."""

    def __init__(self, added: str) -> None:
        self._added = added[:_MOST_ADDED]
        self.bitmap = Bitmap((_PLAIN + len(self._added)) * _WIDTH, _HEIGHT, 2)
        blit(self.bitmap, FONT.bitmap, 0, 0, x2=_PLAIN * _WIDTH)
        for place, letter in enumerate(self._added):
            _draw(self.bitmap, (_PLAIN + place) * _WIDTH, letter)

    def get_bounding_box(self) -> tuple[int, int]:
        return _WIDTH, _HEIGHT

    def get_glyph(self, code: int) -> "Glyph":
        if chr(code) in self._added:
            return Glyph(self.bitmap, _PLAIN + self._added.index(chr(code)))
        return Glyph(self.bitmap, (code if 0 <= code - _FIRST < _PLAIN else ord("?")) - _FIRST)


class Glyph:
    """A letter, as a `Label` wants it."""

    width = shift_x = _WIDTH
    height = _HEIGHT
    dx = dy = shift_y = 0

    def __init__(self, bitmap: Bitmap, tile_index: int) -> None:
        self.bitmap = bitmap
        self.tile_index = tile_index


def _draw(font: Bitmap, x: int, letter: str) -> None:
    for pairs, mark in _MARKS:
        if letter in pairs:
            plain = pairs[pairs.index(letter) + 1]
            _copy(font, x, plain, _SMALL_TOP)  # An "i" loses its dot this way.
            if plain.isupper():  # Its top moves down a row, to make room.
                _copy(font, x, plain, 0, _SMALL_TOP - 1, down=1)
            _stamp(font, x, int(plain.islower()), mark)
            return
    plain, top, rows = _OTHERS.get(letter, (letter, 0, ""))
    _copy(font, x, plain, 0)
    _stamp(font, x, top, rows)


def _copy(font: Bitmap, x: int, letter: str, top: int, end: int = _HEIGHT, down: int = 0) -> None:
    """Copy some rows of one of the firmware's letters."""
    found = FONT.get_glyph(ord(letter)) or FONT.get_glyph(ord("?"))
    left = found.tile_index * _WIDTH  # type: ignore[attr-defined]
    blit(font, FONT.bitmap, x, top + down, x1=left, y1=top, x2=left + _WIDTH, y2=end)


def _stamp(font: Bitmap, left: int, top: int, rows: str) -> None:
    for y, row in enumerate(rows.split()):
        for x, dot in enumerate(row):
            if dot == "#":
                font[left + x, top + y] = 1
