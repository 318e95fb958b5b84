"""Draws for the displayio stand-in: the areas that changed, in the firmware's chunks."""

import math
from collections.abc import Callable, Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from .compositor import font, layers, pixels
from .compositor.geometry import Area, Transform
from .firmware.world import World
from .panel import Panel

_PIXELS_IN_A_CHUNK = 256
_BYTES_BEFORE_A_CHUNK = 11  # three commands, two of them with a range


class Refresh(NamedTuple):
    sent: int  # bytes
    changed: int  # pixels
    is_cut: bool  # to a new root group, not a frame of an animation


class Canvas:
    Bitmap, Palette = pixels.Bitmap, pixels.Palette
    Group, Rectangle, TileGrid = layers.Group, layers.Rectangle, layers.TileGrid

    def __init__(self, world: World) -> None:
        self.panel = Panel()
        self.refreshes = 0
        self.on_refresh: Callable[[Refresh], object] | None = None
        self._world = world
        self._root = layers.Group()
        self._whole, self._transform = Area(), Transform()
        self._is_cut = False

    def connect(self, width: int, height: int, column: int, row: int, degrees: int) -> None:
        """The size is the upright one; the offsets are those in the panel's memory."""
        if degrees % 180:
            width, height = height, width
        self.panel.mount(Area(column, row, column + width, row + height), degrees)
        self._whole = Area(0, 0, width, height)
        self._transform = Transform.of_rotation(degrees, self._whole)
        self._root.place(self._transform)

    def show(self, group: layers.Group) -> None:
        self._root.leave()
        self._root, self._is_cut = group, True
        group.place(self._transform)

    def send(self, command: int, data: bytes, baudrate: int) -> None:
        changed = self.panel.changed_pixels
        self._world.advance((1 + len(data)) * 8_000_000 // baudrate)
        self.panel.receive(command, data)
        if changed := self.panel.changed_pixels - changed:
            self._report(Refresh(1 + len(data), changed, False))

    def refresh(self, baudrate: int) -> None:
        is_cut, self._is_cut = self._is_cut, False
        changes = [self._whole] if is_cut else []
        if not is_cut:
            self._root.collect_changes(changes)
        areas = [part for area in reversed(changes) if area and (part := area & self._whole)]
        self._root.finish_refresh()
        if not areas:
            return
        panel, stack = self.panel, self._root.from_the_top()
        sent, changed = panel.bus_bytes, panel.changed_pixels
        for area in areas:
            chunks = math.ceil(area.height / _rows_in_a_chunk(area))
            panel.bus_bytes += chunks * _BYTES_BEFORE_A_CHUNK + 2 * area.size
            panel.paint(panel.glass[area.within(self._whole)], _composed(stack, area))
        sent = panel.bus_bytes - sent
        self._report(Refresh(sent, panel.changed_pixels - changed, is_cut))
        self._world.advance(sent * 8_000_000 // baudrate)

    def drawn_afresh(self) -> NDArray[np.uint16]:
        """What `panel.glass` would hold after a refresh of everything."""
        return _composed(self._root.from_the_top(), self._whole)

    def load_font(self, bitmap: pixels.Bitmap) -> None:
        bitmap.paste(font.written(font.PRINTABLE))

    def show_console(self, text: str) -> None:
        """The last lines that were printed, as the firmware shows them."""
        self.panel.switch(on=True)
        frame = self.panel.frame
        rows, columns = frame.shape[0] // font.HEIGHT, frame.shape[1] // font.WIDTH
        lines = [
            line[at : at + columns].ljust(columns)
            for line in text.splitlines()
            for at in range(0, len(line), columns)
        ]
        for row, line in enumerate(lines[-rows:]):
            top = row * font.HEIGHT
            frame[top : top + font.HEIGHT, : columns * font.WIDTH] = font.written(line) * 0xFFFF

    def _report(self, refresh: Refresh) -> None:
        self.refreshes += 1
        if self.on_refresh:
            self.on_refresh(refresh)


def _rows_in_a_chunk(area: Area) -> int:
    """Rows of the panel's memory, which are columns on a display that is turned by 90 degrees."""
    return max(_PIXELS_IN_A_CHUNK // area.width, 1)


def _composed(stack: list[layers.Layer], area: Area) -> NDArray[np.uint16]:
    seen = []
    for _, layer, part in _meeting(stack, area):
        seen.append((look := layer.look(), part.within(layer.area), part.within(area)))
        if look.is_solid and part == area:
            break
    picture = np.zeros((area.height, area.width), np.uint16)
    for look, source, target in reversed(seen):
        np.copyto(picture[target], look.colours[source], where=look.is_solid or look.ink[source])
    return picture


def _meeting(stack: list[layers.Layer], area: Area) -> Iterator[tuple[int, layers.Layer, Area]]:
    """The visible layers that reach into the area, each with its depth and its part of the area."""
    left, top, right, bottom = area
    for depth, layer in enumerate(stack):
        x1, y1, x2, y2 = layer.area
        if x1 < right and left < x2 and y1 < bottom and top < y2 and not layer.hidden:
            yield depth, layer, area & layer.area
