"""A contact sheet, for judging the art without running the game."""

import numpy as np
from PIL import Image

from . import colours as hue
from .canvas import Canvas
from .catalogue import Families
from .scenery import filled

GAP = 3


def to_image(c: Canvas) -> Image.Image:
    channels = [(c.pixels >> shift).astype(np.uint8) for shift in (16, 8, 0)]
    return Image.fromarray(np.dstack(channels))


def stacked(parts: list[Canvas]) -> Canvas:
    """Stack a clown from its parts, shoes first."""
    c = Canvas(max(part.width for part in parts), sum(part.height for part in parts))
    top = c.height
    for part in parts:
        top -= part.height
        c.paste(part, (c.width - part.width) // 2, top)
    return c


def laid_out(groups: list[list[Canvas]], width: int) -> Canvas:
    """Lay pictures out in rows. A group starts a new row unless it fits whole."""
    rows: list[list[Canvas]] = [[]]

    def overflows(pictures: list[Canvas]) -> bool:
        return bool(rows[-1]) and sum(p.width + GAP for p in rows[-1] + pictures) + GAP > width

    for group in groups:
        if overflows(group):
            rows.append([])
        for picture in group:
            if overflows([picture]):
                rows.append([])
            rows[-1].append(picture)

    heights = [max(picture.height for picture in row) + GAP for row in rows]
    sheet = filled(width, sum(heights) + GAP, hue.WALL)
    bottom = 0
    for row, height in zip(rows, heights, strict=True):
        bottom += height
        left = GAP
        for picture in row:
            sheet.paste(picture, left, bottom - picture.height)
            left += picture.width + GAP
    return sheet


def sheet_of(families: Families) -> Image.Image:
    """Draw some whole clowns, then every picture of a pack, at its own size."""
    whole = [
        [stacked(families[f"{family}_{column}"][i::each]) for i in firsts]
        for family, each, firsts in (("dice", 6, range(6)), ("cards", 25, range(0, 25, 6)))
        for column in ("wide", "narrow")
    ]
    return to_image(laid_out([*whole, *families.values()], 16 * families["blank_wide"][0].width))
