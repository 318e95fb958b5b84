"""Turns a finely drawn picture into smooth outlines, one set for each of its colours."""

import numpy as np
from contourpy import contour_generator
from numpy.typing import NDArray

from ..art.canvas import Canvas, Mask

Loop = NDArray[np.float64]  # the corners of a closed line: x to the right, y upwards
DOTS = 12  # pixels to a millimetre, about 300 to an inch
_SMOOTHING = (-3, -2, -1, -1, 0, 0, 1, 1, 2, 3)  # the neighbours that a corner is the mean of


def trace(picture: Canvas) -> dict[int, list[Loop]]:
    """In millimetres from the middle of the bottom edge. A loop inside another is a hole."""
    origin = (picture.width / 2, 0)
    return {
        int(colour): [(loop - origin) / DOTS for loop in _loops(picture.pixels[::-1] == colour)]
        for colour in np.unique(picture.pixels[picture.ink])
    }


def _loops(mask: Mask) -> list[Loop]:
    lines = contour_generator(z=np.pad(mask, 1)).lines(0.5)
    loops = (_smoothed(np.asarray(line)[:-1] - 0.5) for line in lines)
    return [loop for loop in loops if len(loop) > 2]


def _smoothed(steps: Loop) -> Loop:
    """Without the pixels' stairs, and without corners that lie on a straight line."""
    loop: Loop = np.mean([np.roll(steps, shift, axis=0) for shift in _SMOOTHING], axis=0)[::3]
    before, after = loop - np.roll(loop, 1, axis=0), np.roll(loop, -1, axis=0) - loop
    bends = ~np.isclose(before[:, 0] * after[:, 1], before[:, 1] * after[:, 0])
    return loop[bends]
