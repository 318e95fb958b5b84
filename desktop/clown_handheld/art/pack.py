"""The .pics file that the board reads; docs/art.md describes the format."""

import struct
from collections.abc import Mapping, Sequence

import numpy as np

from .canvas import Canvas
from .colours import CLEAR, PALETTES

RECORD = struct.Struct("<BBBB3sB")
# Large pictures with few distinct rows. The board can neither repaint nor copy these.
BY_ROWS = ("beam_narrow", "beam_wide", "rack", "stick", "cursor")


def encode(families: Mapping[str, Sequence[Canvas]]) -> bytes:
    entries: list[tuple[Canvas, int, int, bool]] = []
    words = []
    for name, pictures in families.items():
        words.append(f"{name}={len(entries)}")
        choices = [_best_palette(picture, f"{name} {i}") for i, picture in enumerate(pictures)]
        # The board repaints one bitmap in place when a family's pictures have one size.
        one_size = len({picture.pixels.shape for picture in pictures}) == 1
        least = max(bits for bits, _ in choices) if one_size else 1
        for picture, (bits, palette) in zip(pictures, choices, strict=True):
            entries.append((picture, max(bits, least), palette, name in BY_ROWS))

    head = f"{' '.join(words)} palettes={len(PALETTES)}\n".encode("ascii")
    for colours in PALETTES:
        head += b"".join(c.to_bytes(3, "big") for c in (CLEAR, *colours)).ljust(48, b"\0")

    start = len(head) + RECORD.size * len(entries)
    records, body = bytearray(), bytearray()
    offsets: dict[bytes, int] = {}
    for picture, bits, palette, by_rows in entries:
        rows, order = _pack_rows(picture, bits, PALETTES[palette]), []
        if by_rows:
            distinct = list(dict.fromkeys(rows))
            if len(distinct) < len(rows):
                rows, order = distinct, [distinct.index(row) for row in rows]
        data = b"".join(rows) + bytes(order)
        if data not in offsets:
            offsets[data] = start + len(body)
            body += data
        offset = offsets[data].to_bytes(3, "little")
        records += RECORD.pack(picture.width, picture.height, bits, palette, offset, len(rows))
    return head + records + body


def _best_palette(picture: Canvas, name: str) -> tuple[int, int]:
    """The fewest bits a pixel that the picture can have, and the first palette that gives them."""
    used = set(picture.pixels[picture.ink].tolist())
    for bits in (1, 2, 4):
        for number, colours in enumerate(PALETTES):
            if used <= set(colours[: 2**bits - 1]):
                return bits, number
    listed = ", ".join(f"{colour:06X}" for colour in sorted(used))
    raise ValueError(f"no palette holds all the colours of {name}: {listed}")


def _pack_rows(picture: Canvas, bits: int, colours: Sequence[int]) -> list[bytes]:
    indices = np.zeros(picture.pixels.shape, np.uint8)
    for index, colour in enumerate(colours, 1):
        indices[picture.pixels == colour] = index
    planes = np.unpackbits(indices[..., None], axis=2, count=bits, bitorder="little")
    rows = np.packbits(planes.reshape(picture.height, -1), axis=1, bitorder="little")
    return [row.tobytes() for row in rows]
