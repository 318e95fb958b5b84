"""Reads the committed packs as docs/art.md describes them."""

import struct
import zlib
from functools import cache
from pathlib import Path

import numpy as np

from clown_handheld.art import families_of

PACKS = Path(__file__).parents[3] / "lib/clown/art"
RECORD = struct.Struct("<5B3sH")


def _split(size, folder=PACKS):
    data = (folder / f"{size}.pics").read_bytes()
    start = 2 + int.from_bytes(data[:2], "little")
    words = (word.split("=") for word in data[2:start].decode().split())
    return {name: int(number) for name, number in words}, data, start


def header(size):
    return _split(size)[0]


@cache
def read_pack(size):
    """{family: [(pixels as 0xRRGGBB, bits a pixel)]}"""
    numbers, data, start = _split(size)
    if "pictures_width" in numbers:
        _, data, start = _split(f"{numbers['pictures_width']}x{numbers['pictures_height']}")
    palettes = np.frombuffer(data, "<u4", 16 * numbers["palettes"], start).reshape(-1, 16)
    start += palettes.nbytes

    def picture(record):
        width, height, bits, palette, _, at, deflated = RECORD.unpack_from(
            data, start + RECORD.size * record
        )
        offset = int.from_bytes(at, "little")
        stride = (width * bits + 31) // 32 * 4
        pixels = data[offset : offset + (deflated or stride * height)]
        pixels = zlib.decompress(pixels, -10) if deflated else pixels
        rows = np.frombuffer(pixels, np.uint8).reshape(height, stride)
        bit = np.arange(width) * bits
        return palettes[palette][rows[:, bit // 8] >> 8 - bits - bit % 8 & 2**bits - 1], bits

    return {
        name: [picture(numbers[name] + index) for index in range(len(pictures))]
        for name, pictures in families_of(size).items()
    }


def all_but_pixels(size, folder=PACKS):
    """The header, what each record says of its picture, and the gags."""
    numbers, data, start = _split(size, folder)
    if "pictures_width" in numbers:
        return numbers
    start += 64 * numbers["palettes"]
    end = int.from_bytes(RECORD.unpack_from(data, start)[5], "little")
    shapes = [record[:5] for record in RECORD.iter_unpack(data[start:end])]
    return numbers, shapes, data[min(numbers[name] for name in numbers if "gag." in name) :]


def family(size, name):
    return [pixels for pixels, _ in read_pack(size)[name]]


def by_part(size, game, column):
    pictures, each = family(size, f"{game}_{column}"), 6 if game == "dice" else 25
    return [pictures[i : i + each] for i in range(0, len(pictures), each)]


def inked_columns(row):
    return set(np.flatnonzero(row) - len(row) // 2)
