"""Draws for the displayio stand-in: through Blinka's displayio, into the panel."""

import functools
import importlib
import io
import sys
from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np

from .fast_fill import fill_pixels
from .panel import Panel

# Blinka's modules, not the firmware's of the same names that type checkers would find.
displayio, busdisplay, bitmaptools, terminalio = map(
    importlib.import_module, ("displayio", "busdisplay", "bitmaptools", "terminalio")
)
displayio._stop_background()  # every refresh is explicit, in virtual time
blinkas_own_fill, displayio._tilegrid._fill_pixels = displayio._tilegrid._fill_pixels, fill_pixels

_GLYPH_WIDTH, _GLYPH_HEIGHT = 6, 12


class Refresh(NamedTuple):
    sent: int  # bytes
    changed: int  # pixels
    is_cut: bool  # to a new screen, not a frame of an animation


class Canvas:
    Bitmap, Palette, Group = displayio.Bitmap, displayio.Palette, displayio.Group

    def __init__(self) -> None:
        self.panel = Panel()
        self.refreshes = 0
        self.on_refresh: Callable[[Refresh], object] | None = None
        self._display: Any = None
        self._touched = False

    def connect(self, width: int, height: int) -> None:
        if self._display:
            self._display.root_group = None
        displayio.displays.clear()  # Blinka allows one display, and there may be many simulators
        self.panel.frame = np.zeros((height, width), np.uint16)
        self._display = busdisplay.BusDisplay(
            self.panel, b"", width=width, height=height, auto_refresh=False
        )

    def show(self, group: Any) -> None:
        self.touch(self._display).root_group = group

    def touch(self, twin: Any) -> Any:
        """Marks the scene as changed. While it is not, Blinka need not look for work."""
        self._touched = True
        return twin

    def assign(self, twin: Any, name: str, value: Any) -> None:
        if name == "pixel_shader" or getattr(twin, name) != value:
            setattr(self.touch(twin), name, value)

    def tile_grid(self, bitmap: Any, palette: Any, *shape: int) -> Any:
        names = ("width", "height", "tile_width", "tile_height", "default_tile")
        return displayio.TileGrid(
            bitmap, pixel_shader=palette, **dict(zip(names, shape, strict=True))
        )

    def load(self, bitmap: Any, data: bytes, bits: int) -> None:
        bitmap._data[:] = _decoded(bitmap.width, bitmap.height, bitmap._bits_per_value, data, bits)

    def load_font(self, bitmap: Any) -> None:
        bitmap._data[:] = _font()._data

    def refresh(self) -> int:
        """Returns the bytes that went over the bus."""
        if not self._touched:
            return 0
        self._touched = False
        sent, changed = self.panel.bus_bytes, self.panel.changed_pixels
        tracer = sys.gettrace()
        sys.settrace(None)  # the watch on the drive's stack would slow Blinka down
        if is_cut := self._display._core.full_refresh:
            # The firmware counts everything as drawn after this. Blinka would send it all again.
            self._display.root_group._get_refresh_areas([])
        self._display.refresh()
        sys.settrace(tracer)
        sent, changed = self.panel.bus_bytes - sent, self.panel.changed_pixels - changed
        self.refreshes += sent > 0
        if sent and self.on_refresh:
            self.on_refresh(Refresh(sent, changed, is_cut))
        return sent

    def show_console(self, text: str) -> None:
        """The last lines that were printed, as the firmware shows them."""
        frame = self.panel.frame
        rows, columns = frame.shape[0] // _GLYPH_HEIGHT, frame.shape[1] // _GLYPH_WIDTH
        lines = [
            line[at : at + columns]
            for line in text.splitlines()
            for at in range(0, len(line), columns)
        ]
        frame[:] = 0
        for row, line in enumerate(lines[-rows:]):
            for column, letter in enumerate(line):
                for y, x in np.ndindex(_GLYPH_HEIGHT, _GLYPH_WIDTH):
                    lit = " " <= letter <= "~" and _font()[(ord(letter) - 32) * _GLYPH_WIDTH + x, y]
                    frame[row * _GLYPH_HEIGHT + y, column * _GLYPH_WIDTH + x] = 0xFFFF * lit


@functools.cache
def _decoded(width: int, height: int, depth: int, data: bytes, bits: int) -> Any:
    bitmap = displayio.Bitmap(width, height, 1 << depth)
    bitmaptools.readinto(bitmap, io.BytesIO(data), bits)
    return bitmap._data


@functools.cache
def _font() -> Any:
    """Blinka's glyphs, side by side in one bitmap as the firmware has them."""
    strip = displayio.Bitmap(95 * _GLYPH_WIDTH, _GLYPH_HEIGHT, 2)
    for index in range(95):
        bitmaptools.blit(
            strip, terminalio.FONT.get_glyph(32 + index).bitmap, index * _GLYPH_WIDTH, 0
        )
    return strip
