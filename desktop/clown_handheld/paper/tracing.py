"""Turns a finely drawn picture into smooth outlines, one set for each of its colours."""

import numpy as np
from contourpy import contour_generator
from numpy.typing import NDArray

from ..art.canvas import Canvas, Mask

Loop = NDArray[np.float64]  # It holds a closed line's corners, x to the right and y upwards.
DOTS = 12  # A millimetre has so many pixels, which is about 300 to an inch.
_SMOOTHING = (-3, -2, -1, -1, 0, 0, 1, 1, 2, 3)  # A corner is the mean of these neighbours.
_KEEP_EVERY = 3  # A smooth line needs only every third corner.


def trace(picture: Canvas) -> dict[int, list[Loop]]:
    """Return each colour's loops, in millimetres from the middle of the bottom edge."""
    origin = (picture.width / 2, 0)
    return {
        int(colour): [(loop - origin) / DOTS for loop in _loops(picture.pixels[::-1] == colour)]
        for colour in np.unique(picture.pixels[picture.ink])
    }


def _loops(mask: Mask) -> list[Loop]:
    """Follow the mask's edges, halfway between the pixels inside and those outside."""
    lines = contour_generator(z=np.pad(mask, 1)).lines(0.5)
    loops = (_smoothed(np.asarray(line)[:-1] - 0.5) for line in lines)
    return [loop for loop in loops if len(loop) > 2]


def _smoothed(steps: Loop) -> Loop:
    """Return the loop without the pixels' stairs, and without corners on a straight line."""
    loop: Loop = np.mean([np.roll(steps, shift, axis=0) for shift in _SMOOTHING], axis=0)[
        ::_KEEP_EVERY
    ]
    before, after = loop - np.roll(loop, 1, axis=0), np.roll(loop, -1, axis=0) - loop
    bends = ~np.isclose(before[:, 0] * after[:, 1], before[:, 1] * after[:, 0])
    return loop[bends]
