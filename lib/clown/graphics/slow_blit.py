"""Does the job of bitmaptools.blit where the firmware has no bitmaptools."""

from displayio import Bitmap


def blit(target: Bitmap, source: Bitmap, left: int, top: int, skip_source_index: int) -> None:
    for y in range(source.height):
        for x in range(source.width):
            if source[x, y] != skip_source_index:
                target[left + x, top + y] = source[x, y]
