"""Blinka's innermost loop, done with numpy. A test holds it to the same pixels as the original.

It covers what the displayio stand-in offers: no flips and no scrolling.
"""

from typing import Any

import numpy as np


def fill_pixels(
    buffer: memoryview,
    mask: memoryview,
    colours: list[int],
    opaque: bytearray,
    geometry: tuple[int, ...],
    grid: Any,
    bitmap: Any,
) -> bool:
    """Paints the pixels of `buffer` that `mask` has not marked as done. True if none stays bare."""
    _, _, area_width, left, top, x1, x2, y1, y2 = geometry
    scale, bits = grid._absolute_transform.scale, bitmap._bits_per_value
    row, y = np.divmod(np.arange(y1, y2)[:, None] // scale, grid._tile_height)
    column, x = np.divmod(np.arange(x1, x2) // scale, grid._tile_width)
    if grid._tiles_in_bitmap > 1:
        tiles = np.array(grid._tiles, int)[row * grid._width_in_tiles + column]
        x = x + tiles % grid._bitmap_width_in_tiles * grid._tile_width
        y = y + tiles // grid._bitmap_width_in_tiles * grid._tile_height
    words = np.frombuffer(bitmap._data, bitmap._data.typecode).reshape(-1, bitmap._stride)
    shifts = (32 - bits - x * bits % 32).astype(words.dtype)
    values = words[y, x * bits // 32] >> shifts & ((1 << bits) - 1)

    area = np.frombuffer(buffer, np.uint16)
    size = len(area) // area_width * area_width
    window = np.s_[top : top + y2 - y1, left : left + x2 - x1]
    mask_bytes = np.frombuffer(mask, np.uint8)
    all_done = np.unpackbits(mask_bytes, bitorder="little").view(bool)
    done = all_done[:size].reshape(-1, area_width)[window]
    painted = np.frombuffer(opaque, bool)[values] & ~done
    np.copyto(
        area[:size].reshape(-1, area_width)[window],
        np.array(colours, np.uint16)[values],
        where=painted,
    )
    done |= painted
    mask_bytes[:] = np.packbits(all_done, bitorder="little")
    return bool(done.all())
