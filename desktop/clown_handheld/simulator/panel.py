"""An SPI display panel. It takes any offset and rotation as right."""

import struct

import numpy as np
from numpy.typing import NDArray

from .compositor.geometry import Area

_RESET, _SLEEP, _WAKE, _OFF, _ON = 0x01, 0x10, 0x11, 0x28, 0x29
_SET_COLUMNS, _SET_ROWS, _WRITE = 0x2A, 0x2B, 0x2C
_MEMORY = Area(0, 0, 640, 640)  # room for the largest panel at the largest offset


class Panel:
    def __init__(self) -> None:
        self.bus_bytes = self.changed_pixels = 0
        self._memory = np.zeros((_MEMORY.height, _MEMORY.width), np.uint16)
        self._window = _MEMORY
        self._awake = self._on = False
        self.mount(Area(0, 0, 160, 128), 0)

    def mount(self, visible: Area, degrees: int) -> None:
        """Which part of its memory is on the glass, and which way up that is held."""
        self._visible = visible
        self.glass = self._memory[visible.within(_MEMORY)]
        self.frame: NDArray[np.uint16] = np.rot90(self.glass, degrees // 90)

    @property
    def shows(self) -> bool:
        return self._awake and self._on

    def rgb(self) -> NDArray[np.uint8]:
        return as_rgb(self.frame if self.shows else np.zeros_like(self.frame))

    def switch(self, on: bool) -> None:
        """As the firmware starts a built-in panel, or as the power fails."""
        self._awake = self._on = on
        self._memory[:] = 0

    def receive(self, command: int, data: bytes) -> Area:
        """Returns the area of the glass that it wrote to."""
        self.bus_bytes += 1 + len(data)
        if command in (_RESET, _SLEEP, _WAKE):
            self._awake = command == _WAKE
        if command in (_RESET, _OFF, _ON):
            self._on = command == _ON
        if command == _SET_COLUMNS:
            first, last = struct.unpack(">HH", data)
            self._window = self._window._replace(x1=first, x2=last + 1)
        elif command == _SET_ROWS:
            first, last = struct.unpack(">HH", data)
            self._window = self._window._replace(y1=first, y2=last + 1)
        elif command == _WRITE:
            window = self._memory[self._window.within(_MEMORY)]
            pixels = window.copy()
            pixels.flat[: len(data) // 2] = np.frombuffer(data, ">u2", len(data) // 2)
            self.paint(window, pixels)
            rows, columns = (self._window & self._visible).within(self._visible)
            return Area(columns.start, rows.start, columns.stop, rows.stop)
        return Area()

    def paint(self, part: NDArray[np.uint16], pixels: NDArray[np.uint16]) -> None:
        self.changed_pixels += int(np.count_nonzero(part != pixels))
        part[:] = pixels


def as_rgb(colours: NDArray[np.uint16]) -> NDArray[np.uint8]:
    channels = ((colours >> 11, 31), (colours >> 5 & 63, 63), (colours & 31, 31))
    return np.dstack([level * 255 // most for level, most in channels]).astype(np.uint8)
