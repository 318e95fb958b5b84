from .chip import world
from .displayio import Bitmap

TYPE_CHECKING = False
if TYPE_CHECKING:
    from io import BufferedReader

_last_byte = bytearray(1)


def readinto(bitmap: Bitmap, file: "BufferedReader", bits_per_pixel: int) -> None:
    if bits_per_pixel not in (1, 2, 4, 8):
        raise ValueError("invalid bits_per_pixel")
    if bits_per_pixel > bitmap.bits_per_value:  # a board would silently drop the high bits
        raise ValueError("the bitmap has too few bits for this picture")
    start = file.tell()
    size = (bitmap.width * bits_per_pixel + 7) // 8 * bitmap.height
    file.seek(start + size - 1)
    if not file.readinto(_last_byte):
        raise EOFError
    if world.canvas:
        file.seek(start)
        world.canvas.load(bitmap.twin, file.read(size), bits_per_pixel)


def blit(dest_bitmap: Bitmap, source_bitmap: Bitmap, x: int, y: int) -> None:
    dest_bitmap.check(x, y)
    if source_bitmap.bits_per_value > dest_bitmap.bits_per_value:
        raise ValueError("source palette too large")
    if world.canvas:
        world.canvas.blit(dest_bitmap.twin, source_bitmap.twin, x, y)
