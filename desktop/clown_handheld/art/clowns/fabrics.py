"""Patterns on the pixel grid, as masks over the whole canvas."""

import numpy as np
from numpy.typing import NDArray

from ..canvas import Canvas, Mask


def stitch(c: Canvas) -> int:
    """Return the width of a stripe in pixels."""
    narrowest = 22 if c.fine else 1  # on paper, a crayon has to fit between the lines
    return max(narrowest, round(c.x_scale * 4.6))


def _grid(c: Canvas) -> tuple[NDArray[np.int_], NDArray[np.int_]]:
    """Return each pixel's column, counted outwards from the centre line, and its row."""
    columns, rows = np.meshgrid(np.arange(c.width), np.arange(c.height))
    return abs(2 * columns + 1 - c.width) // 2, rows


def hoops(c: Canvas) -> Mask:
    _, y = _grid(c)
    return np.equal(y // min(stitch(c), max(1, c.height // 5)) % 2, 1)


def stripes(c: Canvas) -> Mask:
    x, _ = _grid(c)
    return np.equal((x + (stitch(c) + 1) // 2) // stitch(c) % 2, 1)


def spots(c: Canvas) -> Mask:
    x, y = _grid(c)
    if c.fine:
        apart = 2 * stitch(c)
        across, down = (x + y // apart % 2 * apart / 2 + apart / 2) % apart, y % apart
        return np.asarray(np.hypot(across - apart / 2, down - apart / 2) < apart * 0.27)
    side = min(2, stitch(c))
    row, column = (y + side + 1) // (side + 1), x + side // 2
    return ((column + row % 2 * (side + 1)) % (2 * side + 2) < side) & (y % (side + 1) > 0)


def diamonds(c: Canvas) -> Mask:
    x, y = _grid(c)
    side = 2 * stitch(c) + 2
    return np.asarray(((x + y) // side + (y - x - 1) // side) % 2 == 0)
