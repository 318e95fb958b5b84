"""Does our two jobs for bitmaptools, where the firmware has none."""

from displayio import Bitmap

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import BinaryIO


def readinto(bitmap: Bitmap, file: "BinaryIO", bits: int) -> None:
    for y in range(bitmap.height):
        row = file.read((bitmap.width * bits + 7) // 8)
        for x in range(bitmap.width):
            bitmap[x, y] = row[x * bits // 8] >> (x * bits % 8) & ((1 << bits) - 1)


def blit(target: Bitmap, source: Bitmap, left: int, top: int) -> None:
    for y in range(source.height):
        for x in range(source.width):
            target[left + x, top + y] = source[x, y]
