from .chip import whole, world
from .displayio import Bitmap
from .files import File


def readinto(bitmap: Bitmap, file: File, bits_per_pixel: int) -> None:
    if bits_per_pixel not in (1, 2, 4, 8):
        raise ValueError("invalid bits_per_pixel")
    if bits_per_pixel > bitmap.bits_per_value:  # a board would silently drop the high bits
        raise ValueError("the bitmap has too few bits for this picture")
    size = (bitmap.width * bits_per_pixel + 7) // 8 * bitmap.height
    data = file.read(size) if world.canvas else None
    if (file.skip(size) if data is None else len(data)) < size:
        raise EOFError
    if world.canvas:
        bitmap.twin.load(data, bits_per_pixel)


def blit(
    dest_bitmap: Bitmap,
    source_bitmap: Bitmap,
    x: int,
    y: int,
    x1: int = 0,
    y1: int = 0,
    x2: int | None = None,
    y2: int | None = None,
    *,
    skip_source_index: int | None = None,
    skip_dest_index: int | None = None,
) -> None:
    width, height = source_bitmap.width, source_bitmap.height
    whole("x", x, 0, dest_bitmap.width)
    whole("y", y, 0, dest_bitmap.height)
    x2 = whole("x2", width if x2 is None else x2, whole("x1", x1, 0, width), width)
    y2 = whole("y2", height if y2 is None else y2, whole("y1", y1, 0, height), height)
    if dest_bitmap.bits_per_value < source_bitmap.bits_per_value:
        raise ValueError("source palette too large")
    if world.canvas:
        corners = x1, y1, x2, y2
        dest_bitmap.twin.blit(source_bitmap.twin, x, y, corners, skip_source_index, skip_dest_index)
