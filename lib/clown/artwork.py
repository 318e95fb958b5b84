"""Reads pictures from the pack for one screen size. docs/art.md describes the format."""

from displayio import Bitmap, Palette, TileGrid

try:
    from bitmaptools import readinto
except ImportError:  # the smallest firmware builds leave it out
    from .slow_pixels import readinto  # type: ignore[assignment]

SIZES = ((240, 240), (240, 135), (160, 128))


class Art:
    """A picture is named by its family and its index in that family."""

    def __init__(self, width: int, height: int) -> None:
        self._file = open(f"/lib/clown/art/{width}x{height}.pics", "rb")
        self._header = " " + self._file.readline().decode().strip()
        self._palettes = [self._read_palette() for _ in range(int(self._header.split("=")[-1]))]
        self._family, self._first, self._found = "", 0, -1
        self._records_at = self._file.tell()
        self._record = bytearray(8)

    def size(self, family: str, index: int = 0) -> tuple[int, int]:
        record = self._find(family, index)
        return record[0], record[1]

    def sprite(self, family: str, index: int) -> TileGrid:
        bitmap, palette = self.bitmap(family, index), self.palette(family, index)
        height = self._record[1]
        if bitmap.height == height:
            return TileGrid(bitmap, pixel_shader=palette)
        # The bitmap has each distinct row once, and their order follows it in the file.
        sprite = TileGrid(bitmap, pixel_shader=palette, height=height, tile_height=1)
        for y, row in enumerate(self._file.read(height)):
            sprite[0, y] = row
        return sprite

    def bitmap(self, family: str, index: int) -> Bitmap:
        record = self._find(family, index)
        bitmap = Bitmap(record[0], record[7], 1 << record[2])
        self.paint(bitmap, family, index)
        return bitmap

    def paint(self, bitmap: Bitmap, family: str, index: int) -> None:
        """Put a picture into a bitmap of its size. Within one family, it allocates nothing."""
        record = self._find(family, index)
        self._file.seek(record[4] | record[5] << 8 | record[6] << 16)
        readinto(bitmap, self._file, record[2])
        bitmap.dirty()

    def palette(self, family: str, index: int) -> Palette:
        return self._palettes[self._find(family, index)[3]]

    def _read_palette(self) -> Palette:
        palette, rgb = Palette(16), bytearray(3)
        for colour in range(16):
            self._file.readinto(rgb)
            palette[colour] = int.from_bytes(rgb, "big")
        palette.make_transparent(0)
        return palette

    def _find(self, family: str, index: int) -> bytearray:
        if family != self._family:  # a dictionary would take five times the heap of this text
            start = self._header.index(" " + family + "=") + len(family) + 2
            self._first = int(self._header[start : self._header.index(" ", start)])
            self._family = family
        if self._first + index != self._found:
            self._file.seek(self._records_at + (self._first + index) * 8)
            self._file.readinto(self._record)
            self._found = self._first + index
        return self._record
