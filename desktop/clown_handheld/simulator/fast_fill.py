"""Blinka's innermost loop, done with numpy. A test holds it to the same pixels as the original.

It covers what the displayio stand-in offers: no flips and no scrolling.
"""

import functools
from typing import Any

import numpy as np
from numpy.typing import NDArray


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
    picture, ink = _whole_grid(
        (bitmap._data.tobytes(), bitmap._data.typecode, bitmap._stride, bitmap._bits_per_value),
        (bytes(grid._tiles), grid._width_in_tiles, grid._bitmap_width_in_tiles),
        (grid._tile_width, grid._tile_height, grid._absolute_transform.scale),
        (tuple(colours), bytes(opaque)),
    )
    area = np.frombuffer(buffer, np.uint16)
    size = len(area) // area_width * area_width
    window = np.s_[top : top + y2 - y1, left : left + x2 - x1]
    mask_bytes = np.frombuffer(mask, np.uint8)
    all_done = np.unpackbits(mask_bytes, bitorder="little").view(bool)
    done = all_done[:size].reshape(-1, area_width)[window]
    painted = ink[y1:y2, x1:x2] > done
    np.copyto(area[:size].reshape(-1, area_width)[window], picture[y1:y2, x1:x2], where=painted)
    done |= painted
    mask_bytes[:] = np.packbits(all_done, bitorder="little")
    return bool(done.all())


@functools.lru_cache(maxsize=512)
def _whole_grid(
    bitmap: tuple[bytes, str, int, int],
    layout: tuple[bytes, int, int],
    tile: tuple[int, int, int],
    palette: tuple[tuple[int, ...], bytes],
) -> tuple[NDArray[np.uint16], NDArray[np.bool_]]:
    """A grid's colours, and where it is opaque. Most frames only move what is already known."""
    data, typecode, stride, bits = bitmap
    tiles, columns, tiles_across = layout
    tile_width, tile_height, scale = tile
    colours, opaque = palette
    height, width = len(tiles) // columns * tile_height * scale, columns * tile_width * scale
    row, y = np.divmod(np.arange(height)[:, None] // scale, tile_height)
    column, x = np.divmod(np.arange(width) // scale, tile_width)
    down, across = np.divmod(np.array(list(tiles))[row * columns + column], tiles_across)
    x, y = x + across * tile_width, y + down * tile_height
    words = np.frombuffer(data, typecode).reshape(-1, stride)
    shifts = (32 - bits - x * bits % 32).astype(words.dtype)
    values = words[y, x * bits // 32] >> shifts & ((1 << bits) - 1)
    return np.array(colours, np.uint16)[values], np.frombuffer(opaque, bool)[values]
