"""The .pics file that the board reads; docs/art.md describes the format."""

import struct
from collections.abc import Mapping, Sequence

import numpy as np

from .canvas import Canvas
from .colours import CARD, CLEAR, PALETTES

RECORD = struct.Struct("<BBBB3sB")
_PALETTES = [(CLEAR, *colours) for colours in PALETTES] + [(CARD, *PALETTES[0])]
# The board copies a part onto a blank card, so the two must number their colours alike.
# On the last palette a picture is opaque, and quicker to draw.
_FIXED_PALETTES = {"size": 0, "blank": len(PALETTES), "thumb": len(PALETTES)}


def encode(
    families: Mapping[str, Sequence[Canvas]],
    names: Mapping[str, Mapping[str, int]],
    layout: Mapping[str, int],
) -> bytes:
    """`names` gives, for some families, the index of each picture that has a name of its own."""
    entries: list[tuple[Canvas, int, int]] = []
    header = dict(layout)
    for family, pictures in families.items():
        header[family] = len(entries)
        for name, index in names.get(family, {}).items():
            header[f"{family}.{name}"] = len(entries) + index
        choices = [_best_palette(picture, family, i) for i, picture in enumerate(pictures)]
        # The board repaints one bitmap in place when a family's pictures have one size.
        one_size = len({picture.pixels.shape for picture in pictures}) == 1
        least = max(bits for bits, _ in choices) if one_size else 1
        for picture, (bits, palette) in zip(pictures, choices, strict=True):
            entries.append((picture, max(bits, least), palette))
    header["palettes"] = len(_PALETTES)

    head = "".join(f" {name}={number}" for name, number in header.items()).encode("ascii") + b" "
    head = struct.pack("<H", len(head)) + head
    for colours in _PALETTES:
        head += b"".join(colour.to_bytes(4, "little") for colour in colours).ljust(64, b"\0")

    start = len(head) + RECORD.size * len(entries)
    records, body = bytearray(), bytearray()
    offsets: dict[bytes, int] = {}
    for picture, bits, palette in entries:
        data = _as_in_a_bitmap(picture, bits, _PALETTES[palette])
        if data not in offsets:
            offsets[data] = start + len(body)
            body += data
        offset = offsets[data].to_bytes(3, "little")
        records += RECORD.pack(picture.width, picture.height, bits, palette, offset, picture.top)
    return head + records + body


def _best_palette(picture: Canvas, family: str, index: int) -> tuple[int, int]:
    """The fewest bits a pixel that the picture can have, and the first palette that gives them."""
    used = set(picture.pixels.flat)
    fixed = _FIXED_PALETTES.get(family.partition("_")[0])
    for bits in (1, 2, 4) if fixed is None else (4,):
        for number, colours in enumerate(_PALETTES):
            if fixed in (None, number) and used <= set(colours[: 2**bits]):
                return bits, number
    listed = ", ".join(f"{colour:06X}" for colour in sorted(used - {CLEAR}))
    raise ValueError(f"no palette holds all the colours of {family} {index}: {listed}")


def _as_in_a_bitmap(picture: Canvas, bits: int, colours: Sequence[int]) -> bytes:
    """As displayio keeps pixels in memory, so that the board need not unpack them."""
    indices = np.zeros(picture.pixels.shape, np.uint8)
    for index, colour in enumerate(colours):
        indices[picture.pixels == colour] = index
    planes = np.unpackbits(indices[..., None], axis=2)[..., -bits:].reshape(picture.height, -1)
    return np.packbits(np.pad(planes, ((0, 0), (0, -planes.shape[1] % 32))), axis=1).tobytes()
