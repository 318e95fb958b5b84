"""Does the job of bitmaptools.readinto where the firmware has no bitmaptools."""

from displayio import Bitmap

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import BinaryIO


def readinto(bitmap: Bitmap, file: "BinaryIO", bits: int) -> None:
    for y in range(bitmap.height):
        row = file.read((bitmap.width * bits + 7) // 8)
        for x in range(bitmap.width):
            bitmap[x, y] = row[x * bits // 8] >> (x * bits % 8) & ((1 << bits) - 1)
