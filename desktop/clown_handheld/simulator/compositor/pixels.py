"""Bitmaps and palettes. Layers may share them, and all see one record of what changed."""

import numpy as np
from numpy.typing import NDArray

from .geometry import Area, between

Values = NDArray[np.uint16]
CLEAR = -1  # in place of a colour


class Bitmap:
    """As in the firmware: rows padded to four bytes, the first pixel in the top bits."""

    def __init__(self, buffer: bytearray, width: int, height: int, bits: int) -> None:
        self.buffer, self.bits = buffer, bits
        self.whole = self.changed = Area(0, 0, width, height)
        self._stride = (width * bits + 31) // 32 * 4

    @property
    def _rows(self) -> NDArray[np.uint8]:
        """Not kept, as the buffer owns this object and no cycle through an array is collected."""
        return np.frombuffer(self.buffer, np.uint8).reshape(self.whole.height, self._stride)

    def values(self) -> Values:
        return unpacked(self._rows, self.bits)[:, : self.whole.width]

    def dirty(self, x1: int, y1: int, x2: int, y2: int) -> None:
        self.changed = (self.changed | between(x1, y1, x2, y2)) & self.whole

    def paste(self, values: Values, x: int = 0, y: int = 0) -> None:
        area = Area(x, y, x + values.shape[1], y + values.shape[0])
        rows = unpacked(self._rows[area.y1 : area.y2], self.bits)
        rows[:, area.x1 : area.x2] = values
        self._rows[area.y1 : area.y2] = _packed(rows, self.bits)
        self.dirty(*area)

    def fill(self, value: int, x1: int, y1: int, x2: int, y2: int) -> None:
        self.paste(np.full((y2 - y1, x2 - x1), value, np.uint16), x1, y1)

    def load(self, data: bytes, bits: int) -> None:
        """From rows of whole bytes, the first pixel in the lowest bits."""
        rows = np.frombuffer(data, np.uint8).reshape(self.whole.height, -1)
        self.paste(unpacked(rows[:, ::-1], bits)[:, ::-1][:, : self.whole.width])

    def blit(
        self,
        source: "Bitmap",
        x: int,
        y: int,
        corners: tuple[int, int, int, int],
        skip_source: int | None,
        skip_here: int | None,
    ) -> None:
        new = source.values()[between(*corners).within(source.whole)]
        old = self.values()[y : y + new.shape[0], x : x + new.shape[1]]
        new = new[: old.shape[0], : old.shape[1]]
        self.paste(np.where((new == skip_source) | (old == skip_here), old, new), x, y)


class Palette:
    def __init__(self, count: int) -> None:
        self.rgb = [0] * count
        self.clear = [False] * count
        self.colours = (0,) * count  # as the panel takes them, or CLEAR
        self.changed = False

    def set_colour(self, index: int, rgb: int) -> None:
        if rgb != self.rgb[index]:
            self.rgb[index] = rgb
            self._convert(index)

    def set_clear(self, index: int, clear: bool) -> None:
        self.clear[index] = clear
        self._convert(index)

    def _convert(self, index: int) -> None:
        colours = list(self.colours)
        colours[index] = CLEAR if self.clear[index] else self._for_panel(self.rgb[index])
        self.colours, self.changed = tuple(colours), True

    def _for_panel(self, rgb: int) -> int:
        return rgb >> 19 << 11 | (rgb >> 10 & 63) << 5 | rgb >> 3 & 31


class OneBitPalette(Palette):
    def _for_panel(self, rgb: int) -> int:
        """The top bit of the firmware's own measure of lightness."""
        luma = (19 * (rgb >> 16) + 182 * (rgb >> 8 & 255) + 54 * (rgb & 255)) // 255
        return 0xFFFF if luma & 0x80 else 0


def unpacked(rows: NDArray[np.uint8], bits: int) -> Values:
    if bits == 16:
        return rows.view("<u2").copy()
    values = rows[:, :, None] >> _shifts(bits) & (1 << bits) - 1
    return values.reshape(len(rows), rows.shape[1] * 8 // bits).astype(np.uint16)


def _packed(values: Values, bits: int) -> NDArray[np.uint8]:
    if bits == 16:
        return values.view(np.uint8)
    grouped = values.reshape(len(values), values.shape[1] * bits // 8, 8 // bits)
    packed: NDArray[np.uint8] = (grouped << _shifts(bits)).sum(axis=2, dtype=np.uint8)
    return packed


def _shifts(bits: int) -> NDArray[np.uint8]:
    return np.arange(8 - bits, -1, -bits).astype(np.uint8)
