"""Text grids in one bit: # is lit, and . is not."""

import numpy as np

from ..canvas import Canvas, Mask, shifted
from ..colours import CLEAR, WHITE

BLACK = 0x000001  # as 0 is clear


def grid(text: str) -> Canvas:
    """Read a text grid. An e is the dark top of an eye, which a lid can cover."""
    return Canvas.from_grid(text, {"#": WHITE, "e": CLEAR})


def marked(text: str, letter: str) -> Mask:
    """Return where a grid has that letter."""
    return Canvas.from_grid(text, {other: other == letter for other in text}).ink


def lit(mask: Mask) -> Canvas:
    c = Canvas.in_pixels(mask.shape[1], mask.shape[0])
    c.paint(mask, WHITE)
    return c


def centred(picture: Canvas, width: int, height: int) -> Canvas:
    c = Canvas.in_pixels(width, height)
    c.paste(picture, (width - picture.width) // 2, (height - picture.height) // 2)
    return c


def backed(picture: Canvas, width: int = 0, height: int = 0) -> Canvas:
    """Lay a picture on a black shape a pixel larger, so that it shows on white."""
    c = centred(picture, width or picture.width + 2, height or picture.height + 2)
    from_left = np.logical_or.accumulate(c.ink, axis=1)
    from_right = np.logical_or.accumulate(c.ink[:, ::-1], axis=1)[:, ::-1]
    shape = from_left & from_right
    for right, down in ((1, 0), (0, 1)):
        shape = shape | shifted(shape, right, down) | shifted(shape, -right, -down)
    c.paint(shape & ~c.ink, BLACK)
    return c


def opaque(picture: Canvas, width: int, height: int) -> Canvas:
    c = centred(picture, width, height)
    c.paint(~c.ink, BLACK)
    return c


def chequered(c: Canvas) -> Mask:
    """Return a mask of every other pixel."""
    return np.asarray(np.indices(c.pixels.shape).sum(axis=0) % 2 == 0)
