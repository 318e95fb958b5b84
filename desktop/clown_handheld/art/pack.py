"""The .pics file that the board reads; docs/art.md describes the format."""

import struct
from collections.abc import Mapping, Sequence
from itertools import chain
from typing import NamedTuple

import numpy as np

from .canvas import Canvas
from .colours import CARD, CARD_PALETTES, CLEAR, PALETTES
from .overlapping import overlapped

Palette = tuple[int, ...]
RECORD = struct.Struct("<BBBB3sB")


class Inks(NamedTuple):
    """`general` palettes are for any family that has none `reserved` for it."""

    general: Sequence[Palette]
    reserved: Mapping[str, Sequence[Palette]]

    @property
    def palettes(self) -> list[Palette]:
        return list(dict.fromkeys(chain(self.general, *self.reserved.values())))


_FOR_CARDS = [(CLEAR, *colours) for colours in CARD_PALETTES]
_OPAQUE = [(CARD, *PALETTES[0])]  # and so quicker to draw
COLOUR = Inks(
    [(CLEAR, *colours) for colours in PALETTES],
    {"cards": _FOR_CARDS, "blank": _FOR_CARDS, "thumb": _OPAQUE},
)


class _Stored(NamedTuple):
    width: int
    height: int
    bits: int
    palette: int
    pixels: bytes
    top: int


class Pictures:
    """A pack's palettes, records and pixels. Families that are alike share their records."""

    def __init__(self, families: Mapping[str, Sequence[Canvas]], inks: Inks = COLOUR) -> None:
        self._inks = inks
        self._stored: list[_Stored] = []
        self.firsts: dict[str, int] = {}  # each family's first record
        seen: dict[tuple[_Stored, ...], int] = {}
        for family, pictures in families.items():
            stored = _store(family, pictures, inks)
            if stored not in seen:
                seen[stored] = len(self._stored)
                self._stored += stored
            self.firsts[family] = seen[stored]

    def encode(self, header: bytes) -> bytes:
        head = header
        for colours in self._inks.palettes:
            head += b"".join(colour.to_bytes(4, "little") for colour in colours).ljust(64, b"\0")
        start = len(head) + RECORD.size * len(self._stored)
        body, offsets = overlapped([picture.pixels for picture in self._stored])
        for *shape, pixels, top in self._stored:
            head += RECORD.pack(*shape, (start + offsets[pixels]).to_bytes(3, "little"), top)
        return head + body


def encode_header(
    numbers: Mapping[str, int], firsts: Mapping[str, int], names: Mapping[str, Mapping[str, int]]
) -> bytes:
    """`names` gives, for some families, the index of each picture that has a name of its own."""
    header = dict(numbers)
    for family, first in firsts.items():
        header[family] = first
        for name, index in names.get(family, {}).items():
            header[f"{family}.{name}"] = first + index
    text = "".join(f" {name}={number}" for name, number in header.items()).encode("ascii") + b" "
    return struct.pack("<H", len(text)) + text


def _store(family: str, pictures: Sequence[Canvas], inks: Inks) -> tuple[_Stored, ...]:
    choices = [_best_palette(picture, family, i, inks) for i, picture in enumerate(pictures)]
    # The board repaints one bitmap in place when a family's pictures have one size.
    one_size = len({picture.pixels.shape for picture in pictures}) == 1
    least = max(bits for bits, _ in choices) if one_size else 1
    stored = []
    for picture, (fewest, palette) in zip(pictures, choices, strict=True):
        bits = max(fewest, least)
        pixels = _as_in_a_bitmap(picture, bits, inks.palettes[palette])
        stored.append(_Stored(picture.width, picture.height, bits, palette, pixels, picture.top))
    return tuple(stored)


def _best_palette(picture: Canvas, family: str, index: int, inks: Inks) -> tuple[int, int]:
    """The fewest bits a pixel that the picture can have, and the first palette that gives them."""
    used = set(picture.pixels.flat)
    allowed = inks.reserved.get(family.partition("_")[0], inks.general)
    for bits in (1, 2, 4):
        for colours in allowed:
            if used <= set(colours[: 2**bits]):
                return bits, inks.palettes.index(colours)
    listed = ", ".join(f"{colour:06X}" for colour in sorted(used - {CLEAR}))
    raise ValueError(f"no palette holds all the colours of {family} {index}: {listed}")


def _as_in_a_bitmap(picture: Canvas, bits: int, colours: Sequence[int]) -> bytes:
    """As displayio keeps pixels in memory, so that the board need not unpack them."""
    indices = np.zeros(picture.pixels.shape, np.uint8)
    for index, colour in enumerate(colours):
        indices[picture.pixels == colour] = index
    planes = np.unpackbits(indices[..., None], axis=2)[..., -bits:].reshape(picture.height, -1)
    return np.packbits(np.pad(planes, ((0, 0), (0, -planes.shape[1] % 32))), axis=1).tobytes()
