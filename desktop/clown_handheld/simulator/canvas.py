"""Draws for the displayio stand-in: the areas that changed, in the firmware's chunks."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from .compositor import font, layers, pixels
from .compositor.geometry import Area, Transform
from .firmware.world import World
from .panel import as_rgb, panel_of

_BYTE_MICROSECONDS_AT_1_HZ = 8_000_000


class Refresh(NamedTuple):
    sent: int  # bytes
    changed: int  # pixels
    is_cut: bool  # to a new root group, not a frame of an animation


class Canvas:
    Bitmap = pixels.Bitmap
    Group, Rectangle, TileGrid = layers.Group, layers.Rectangle, layers.TileGrid

    def __init__(self, world: World) -> None:
        self.panel = panel_of(world.facts)
        self.Palette = pixels.OneBitPalette if self.panel.is_one_bit else pixels.Palette
        self.refreshes = 0
        self.on_refresh: Callable[[Refresh], object] | None = None
        self._world = world
        self._root = layers.Group()
        self._whole, self._transform = Area(), Transform()
        self._is_cut = False

    def connect(
        self, width: int, height: int, degrees: int, column: int, row: int, by_pages: bool
    ) -> None:
        """Set up for a display of this upright size, at these offsets in the panel's memory."""
        if degrees % 180:
            width, height = height, width
        self.panel.mount(Area(column, row, column + width, row + height), degrees, by_pages)
        self._whole = Area(0, 0, width, height)
        self._transform = Transform.of_rotation(degrees, self._whole)
        self._root.place(self._transform)

    def show(self, group: layers.Group) -> None:
        self._root.leave()
        self._root, self._is_cut = group, True
        group.place(self._transform)

    def send(self, command: int, data: bytes, baudrate: int) -> None:
        panel, sent, changed = self.panel, 1 + len(data), self.panel.changed_pixels
        has_drawn = panel.receive(command, data)
        self._world.advance(sent * _BYTE_MICROSECONDS_AT_1_HZ // baudrate)
        if has_drawn:
            self._report(Refresh(sent, panel.changed_pixels - changed, False))

    def refresh(self, baudrate: int) -> None:
        is_cut, self._is_cut = self._is_cut, False
        changes = [self._whole] if is_cut else []
        if not is_cut:
            self._root.collect_changes(changes)
        areas = [part for area in reversed(changes) if area and (part := area & self._whole)]
        self._root.finish_refresh()
        panel = self.panel
        stack = self._root.from_the_top() if areas else []
        sent, changed = panel.bus_bytes, panel.changed_pixels
        for area in (panel.widened(area) & self._whole for area in areas):
            panel.paint(panel.glass[area.within(self._whole)], _composed(stack, area))
            panel.transmit(area)
        if sent := panel.bus_bytes - sent:
            self._report(Refresh(sent, panel.changed_pixels - changed, is_cut))
            self._world.advance(sent * _BYTE_MICROSECONDS_AT_1_HZ // baudrate)

    def drawn_afresh(self) -> NDArray[np.uint16]:
        """Return what `panel.glass` would hold after a refresh of everything."""
        return _composed(self._root.from_the_top(), self._whole)

    def load_font(self, bitmap: pixels.Bitmap) -> None:
        bitmap.paste(font.written(font.PRINTABLE))

    def console(self, text: str) -> NDArray[np.uint8]:
        """Draw the last lines that were printed, as the firmware shows them."""
        frame: NDArray[np.uint16] = np.zeros(self.panel.rgb().shape[:2], np.uint16)
        rows, columns = frame.shape[0] // font.HEIGHT, frame.shape[1] // font.WIDTH
        lines = [
            line[at : at + columns].ljust(columns)
            for line in text.splitlines()
            for at in range(0, len(line), columns)
        ]
        for row, line in enumerate(lines[-rows:]):
            top = row * font.HEIGHT
            frame[top : top + font.HEIGHT, : columns * font.WIDTH] = font.written(line) * 0xFFFF
        return as_rgb(frame)

    def _report(self, refresh: Refresh) -> None:
        self.refreshes += 1
        if self.on_refresh:
            self.on_refresh(refresh)


def _composed(stack: list[layers.Layer], area: Area) -> NDArray[np.uint16]:
    seen = []
    for _, layer, part in layers.meeting(stack, area):
        seen.append((look := layer.look(), part.within(layer.area), part.within(area)))
        if look.is_solid and part == area:
            break
    picture = np.zeros((area.height, area.width), np.uint16)
    for look, source, target in reversed(seen):
        np.copyto(picture[target], look.colours[source], where=look.is_solid or look.ink[source])
    return picture
