"""A picture, and shapes on it as masks of whole pixels.

x runs from -edge to +edge with 0 on the centre line, and y from 0 at the top to `depth` at the
bottom, whatever the size in pixels. Radii and thicknesses are in the units of x. Boxes and ovals
snap to the pixel grid, which keeps small ones regular.
"""

import math
from collections.abc import Mapping, Sequence
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from .colours import CLEAR, INK, LETTERS

Mask = NDArray[np.bool_]
Point = tuple[float, float]
SAMPLES = 3  # along each side of a pixel; odd, so that a vote is never tied
FINE = 200  # a picture this many pixels wide is for paper: its details are shapes, not text grids


def even(length: float) -> int:
    return 2 * round(length / 2)


def polar(x: float, y: float, radius: float, degrees: float) -> Point:
    """Find a point clockwise from straight up. It is rounded, as maths libraries differ."""
    angle = math.radians(degrees)
    return x + radius * round(math.sin(angle), 6), y - radius * round(math.cos(angle), 6)


def mirrored(mask: Mask) -> Mask:
    return mask | mask[:, ::-1]


def shifted(mask: Mask, right: int, down: int) -> Mask:
    margin = max(abs(right), abs(down))
    height, width = mask.shape
    return np.pad(mask, margin)[margin - down :, margin - right :][:height, :width]


def grown(mask: Mask, pixels: int = 1) -> Mask:
    for _ in range(pixels):
        sideways = shifted(mask, 1, 0) | shifted(mask, -1, 0)
        mask = mask | sideways | shifted(mask, 0, 1) | shifted(mask, 0, -1)
    return mask


def shrunk(mask: Mask, pixels: int = 1) -> Mask:
    return ~grown(~np.pad(mask, 1), pixels)[1:-1, 1:-1]


def underside(mask: Mask, pixels: int = 1) -> Mask:
    return mask & ~shifted(mask, 0, -pixels)


def _bezier(start: Point, pull: Point, end: Point, steps: int) -> list[Point]:
    return [
        (
            (1 - t) ** 2 * start[0] + 2 * t * (1 - t) * pull[0] + t * t * end[0],
            (1 - t) ** 2 * start[1] + 2 * t * (1 - t) * pull[1] + t * t * end[1],
        )
        for t in (step / steps for step in range(steps + 1))
    ]


def _eased(corners: Sequence[Point], height: int) -> list[Point]:
    """Turn blunt corners into curves, except on the edges where a part meets the next."""
    points = []
    for i, (x, y) in enumerate(corners):
        (x0, y0), (x1, y1) = corners[i - 1], corners[(i + 1) % len(corners)]
        turn = math.atan2(y1 - y, x1 - x) - math.atan2(y - y0, x - x0)
        if 1 < y < height - 1 and math.cos(turn) > 0.55:
            start, end = ((x0 + x) / 2, (y0 + y) / 2), ((x + x1) / 2, (y + y1) / 2)
            points += _bezier(start, (x, y), end, 6)
        else:
            points.append((x, y))
    return points


class Canvas:
    def __init__(self, width: int, height: int, span: float = 100, depth: float = 100) -> None:
        self.width, self.height = width, height
        self.edge = span / 2
        self.top = 0  # rows left out above it, if it is to lie over another picture
        self.x_scale, self.y_scale = width / span, height / depth
        self.pixels: NDArray[np.uint32] = np.zeros((height, width), np.uint32)
        self.fine = width >= FINE
        self._samples = samples = 1 if self.fine else SAMPLES
        self._x = ((np.arange(width * samples) + 0.5) / samples - width / 2)[None, :]
        self._y = ((np.arange(height * samples) + 0.5) / samples)[:, None]

    @classmethod
    def in_pixels(cls, width: int, height: int) -> "Canvas":
        return cls(width, height, width, height)

    @classmethod
    def from_grid(cls, grid: str, letters: Mapping[str, int] | None = None) -> "Canvas":
        """Read rows that white space separates. One that ends in | goes on as its mirror."""
        key = {**LETTERS, **(letters or {})}
        rows = [row[:-1] + row[-2::-1] if row.endswith("|") else row for row in grid.split()]
        canvas = cls.in_pixels(len(rows[0]), len(rows))
        canvas.pixels[:] = [[key[letter] for letter in row] for row in rows]
        return canvas

    @property
    def ink(self) -> Mask:
        return np.not_equal(self.pixels, CLEAR)

    @property
    def everywhere(self) -> Mask:
        return np.ones(self.pixels.shape, np.bool_)

    def paint(self, mask: Mask, colour: int) -> Mask:
        self.pixels[mask] = colour
        return mask

    def pair(self, mask: Mask, colour: int) -> Mask:
        """Paint a shape and its mirror image."""
        return self.paint(mirrored(mask), colour)

    def outline(self, colour: int) -> None:
        self.paint(grown(self.ink) & ~self.ink, colour)

    def outlined(self, sides: int = 1, ends: int = 1) -> "Canvas":
        """Return a copy with a line of INK round it, so many pixels larger each way."""
        c = Canvas(self.width + 2 * sides, self.height + 2 * ends)
        c.paste(self, sides, ends)
        c.outline(INK)
        return c

    def paste(self, other: "Canvas", left: int, top: int) -> Mask:
        """Lay another picture over this one at a pixel position, and return what it covers."""
        rows, columns = np.nonzero(other.pixels)
        y, x = rows + top, columns + left
        inside = (y >= 0) & (y < self.height) & (x >= 0) & (x < self.width)
        self.pixels[y[inside], x[inside]] = other.pixels[rows[inside], columns[inside]]
        covered = ~self.everywhere
        covered[y[inside], x[inside]] = True
        return covered

    def place(self, other: "Canvas", x: float, y: float) -> Mask:
        """Lay another picture over this one, centred on a point."""
        left = round(x * self.x_scale - other.width / 2) + self.width // 2
        return self.paste(other, left, round(y * self.y_scale - other.height / 2))

    def inset(self, width: float, height: float) -> "Canvas":
        """Make an empty picture of this size in units, to draw on and then place."""
        return Canvas(even(width * self.x_scale), round(height * self.y_scale))

    def flipped(self, sideways: bool = True, upside_down: bool = False) -> "Canvas":
        copy = Canvas(self.width, self.height)
        copy.pixels[:] = self.pixels[:: -1 if upside_down else 1, :: -1 if sideways else 1]
        return copy

    def cropped(self, rows: slice, columns: slice) -> "Canvas":
        pixels = self.pixels[rows, columns]
        c = Canvas(pixels.shape[1], pixels.shape[0])
        c.pixels[:] = pixels
        return c

    def trimmed(self) -> "Canvas":
        """Return a copy without the empty columns that both sides have."""
        margin = int(mirrored(self.ink).any(axis=0).argmax())
        copy = Canvas(self.width - 2 * margin, self.height)
        copy.paste(self, -margin, 0)
        return copy

    def box(self, left: float, top: float, right: float, bottom: float, radius: float = 0) -> Mask:
        x0, y0 = round(left * self.x_scale), min(round(top * self.y_scale), self.height - 1)
        x1 = max(round(right * self.x_scale), x0 + 1)
        y1 = max(round(bottom * self.y_scale), y0 + 1)
        if left == -right:
            x0 = -x1
        corner = min(radius * self.x_scale, (x1 - x0) / 2, (y1 - y0) / 2)
        dx = np.maximum(np.maximum(x0 + corner - self._x, self._x - x1 + corner), 0)
        dy = np.maximum(np.maximum(y0 + corner - self._y, self._y - y1 + corner), 0)
        return self._vote(dx * dx + dy * dy <= corner * corner)

    def band(self, top: float, bottom: float) -> Mask:
        return self.box(-self.edge, top, self.edge, bottom)

    def oval(self, x: float, y: float, x_radius: float, y_radius: float) -> Mask:
        width = 2 * x_radius * self.x_scale
        across = max(2, even(width)) if x == 0 else max(1, round(width))
        return self._ellipse(x, y, across, max(1, round(2 * y_radius * self.y_scale)))

    def disc(self, x: float, y: float, radius: float) -> Mask:
        width = 2 * radius * self.x_scale
        across = max(2, even(width)) if x == 0 else max(1, round(width))
        return self._ellipse(x, y, across, across)

    def polygon(self, *points: Point) -> Mask:
        corners = self._scaled(points)
        if self.fine:
            corners = _eased(corners, self.height)
        inside = np.zeros((self._y.size, self._x.size), np.bool_)
        for (x0, y0), (x1, y1) in pairwise([*corners, corners[0]]):
            if y0 != y1:
                crossing = x0 + (self._y - y0) * (x1 - x0) / (y1 - y0)
                inside ^= ((self._y < y0) != (self._y < y1)) & (self._x < crossing)
        return self._vote(inside)

    def line(self, thickness: float, *points: Point, taper_to: float | None = None) -> Mask:
        ends = (thickness, thickness if taper_to is None else taper_to)
        radii = np.maximum(np.linspace(*ends, len(points)) * self.x_scale / 2, 0.56)
        inside = np.zeros((self._y.size, self._x.size), np.bool_)
        for i, ((x0, y0), (x1, y1)) in enumerate(pairwise(self._scaled(points))):
            dx, dy, x, y = x1 - x0, y1 - y0, self._x - x0, self._y - y0
            along = np.clip((x * dx + y * dy) / (dx * dx + dy * dy), 0, 1)
            radius = radii[i] + (radii[i + 1] - radii[i]) * along
            inside |= (x - along * dx) ** 2 + (y - along * dy) ** 2 <= radius**2
        return self._vote(inside)

    def curve(
        self, thickness: float, start: Point, pull: Point, end: Point, taper_to: float | None = None
    ) -> Mask:
        points = _bezier(start, pull, end, 16 if self.fine else 8)
        return self.line(thickness, *points, taper_to=taper_to)

    def arc(self, thickness: float, centre: Point, radius: float, start: float, end: float) -> Mask:
        angles = (start + (end - start) * step / 20 for step in range(21))
        return self.line(thickness, *(polar(*centre, radius, angle) for angle in angles))

    def vase(self, *profile: Point) -> Mask:
        """Make a symmetric shape from (half width, y) points, top first."""
        return mirrored(self.polygon((0, profile[0][1]), *profile, (0, profile[-1][1])))

    def star(self, x: float, y: float, radius: float, inner: float = 0.5, rays: int = 5) -> Mask:
        squash = self.x_scale / self.y_scale
        tips = (
            polar(0, 0, radius * (inner if i % 2 else 1), i * 180 / rays) for i in range(2 * rays)
        )
        return self.polygon(*((x + dx, y + dy * squash) for dx, dy in tips))

    def _ellipse(self, x: float, y: float, width: int, height: int) -> Mask:
        left = round(x * self.x_scale - width / 2)
        top = round(y * self.y_scale - height / 2)
        dx = (self._x - left - width / 2) / (width / 2)
        dy = (self._y - top - height / 2) / (height / 2)
        return self._vote(dx * dx + dy * dy <= 1)

    def _scaled(self, points: Sequence[Point]) -> list[Point]:
        return [(x * self.x_scale, y * self.y_scale) for x, y in points]

    def _vote(self, samples: Mask) -> Mask:
        side = self._samples
        votes = samples.reshape(self.height, side, self.width, side).sum(axis=(1, 3))
        return np.asarray(2 * votes > side * side)
