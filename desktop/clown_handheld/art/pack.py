"""Encodes the .pics file that the board reads. docs/art.md describes the format."""

import struct
import zlib
from collections.abc import Mapping, Sequence
from itertools import chain
from typing import NamedTuple

import numpy as np

from .canvas import Canvas
from .colours import CARD_PALETTE, CLEAR, OPAQUE_PALETTES, PALETTES

Palette = tuple[int, ...]

_RECORD = struct.Struct("<5B3sH")
_PALETTE_SIZE = 64
_RAW_DEFLATE = -10  # No header, and a window of 1 KB.
# Inflating a picture costs a millisecond or two, and leaves garbage. The board reads these
# families straight into a bitmap, as they change in every frame or answer a press at once.
_PLAIN = ("ring", "die", "beam")
_PLAIN_ICON_WIDTH = 30  # So are large icons. Smaller ones are inflated soon enough.


class Inks(NamedTuple):
    """The palettes of a pack. The `general` ones are for families that have none `reserved`."""

    general: Sequence[Palette]
    reserved: Mapping[str, Sequence[Palette]]

    @property
    def palettes(self) -> list[Palette]:
        return list(dict.fromkeys(chain(self.general, *self.reserved.values())))


_FOR_CARDS = [(CLEAR, *CARD_PALETTE)]
COLOUR = Inks(
    [(CLEAR, *colours) for colours in PALETTES],
    {
        **dict.fromkeys(("cards", "blank", "back", "size"), _FOR_CARDS),
        **dict.fromkeys(("thumb", "rack", "floor"), OPAQUE_PALETTES),
    },
)


class _Stored(NamedTuple):
    width: int
    height: int
    bits: int
    palette: int
    top: int
    pixels: bytes
    is_deflated: bool

    def record(self, offset: int) -> bytes:
        return _RECORD.pack(
            self.width,
            self.height,
            self.bits,
            self.palette,
            self.top,
            offset.to_bytes(3, "little"),
            len(self.pixels) if self.is_deflated else 0,
        )


class Pictures:
    """A pack's palettes, records and pixels. Families that are alike share their records."""

    def __init__(self, families: Mapping[str, Sequence[Canvas]], inks: Inks = COLOUR) -> None:
        self._inks = inks
        self._stored: list[_Stored] = []
        self.firsts: dict[str, int] = {}  # The number of each family's first record.
        seen: dict[tuple[_Stored, ...], int] = {}
        for family, pictures in families.items():
            stored = _store(family, pictures, inks)
            if stored not in seen:
                seen[stored] = len(self._stored)
                self._stored += stored
            self.firsts[family] = seen[stored]

    def encode(self, header: bytes) -> bytes:
        """Return the header and all that follows it, but for the gags."""
        palettes = b"".join(
            struct.pack(f"<{len(colours)}I", *colours).ljust(_PALETTE_SIZE, b"\0")
            for colours in self._inks.palettes
        )
        offset = len(header) + len(palettes) + _RECORD.size * len(self._stored)
        offsets = {}
        for pixels in dict.fromkeys(picture.pixels for picture in self._stored):
            offsets[pixels] = offset
            offset += len(pixels)
        records = b"".join(picture.record(offsets[picture.pixels]) for picture in self._stored)
        return header + palettes + records + b"".join(offsets)


def encode_header(
    numbers: Mapping[str, int], firsts: Mapping[str, int], names: Mapping[str, Mapping[str, int]]
) -> bytes:
    """Encode a header. `names` gives the index of each picture that has a name of its own."""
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
        plain = _as_in_a_bitmap(picture, bits, inks.palettes[palette])
        kind = family.partition("_")[0]
        stays_plain = kind in _PLAIN or (kind == "icon" and picture.width >= _PLAIN_ICON_WIDTH)
        pixels = plain if stays_plain else min(plain, _deflate(plain), key=len)
        shape = picture.width, picture.height, bits
        stored.append(_Stored(*shape, palette, picture.top, pixels, is_deflated=pixels != plain))
    return tuple(stored)


def _deflate(data: bytes) -> bytes:
    """Compress with the fixed codes, which are all that a board without zlib can read."""
    deflater = zlib.compressobj(level=9, wbits=_RAW_DEFLATE, strategy=zlib.Z_FIXED)
    return deflater.compress(data) + deflater.flush()


def _best_palette(picture: Canvas, family: str, index: int, inks: Inks) -> tuple[int, int]:
    """Return the fewest bits a pixel that a picture can have, and the palette that gives them."""
    used = set(np.unique(picture.pixels).tolist())
    allowed = inks.reserved.get(family.partition("_")[0], inks.general)
    for bits in (1, 2, 4):
        for colours in allowed:
            if used <= set(colours[: 2**bits]):
                return bits, inks.palettes.index(colours)
    listed = ", ".join(f"{colour:06X}" for colour in sorted(used - {CLEAR}))
    raise ValueError(f"no palette holds all the colours of {family} {index}: {listed}")


def _as_in_a_bitmap(picture: Canvas, bits: int, colours: Sequence[int]) -> bytes:
    """Pack pixels as displayio keeps them in memory, so that the board need not unpack them."""
    indices = np.zeros(picture.pixels.shape, np.uint8)
    for index, colour in enumerate(colours):
        indices[picture.pixels == colour] = index
    planes = np.unpackbits(indices[..., None], axis=2)[..., -bits:].reshape(picture.height, -1)
    return np.packbits(np.pad(planes, ((0, 0), (0, -planes.shape[1] % 32))), axis=1).tobytes()
