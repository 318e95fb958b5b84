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
