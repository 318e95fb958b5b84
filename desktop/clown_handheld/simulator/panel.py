"""A display panel, as the canvas draws on it."""

import math
import struct

import numpy as np
from numpy.typing import NDArray

from ..boards import OLEDS, Facts
from ..script.glass import UNSEEN, Glass
from ..script.oled import Oled
from .compositor.geometry import Area

_RESET, _SLEEP, _WAKE, _OFF, _ON = 0x01, 0x10, 0x11, 0x28, 0x29
_SET_COLUMNS, _SET_ROWS, _WRITE = 0x2A, 0x2B, 0x2C
_PLAIN, _INVERT, _ORDER = 0x20, 0x21, 0x36
_PIXELS_IN_A_CHUNK = 256
_BYTES_BEFORE_A_CHUNK = 11  # three commands, two of them with a range
_MEMORY = Area(0, 0, 640, 640)  # room for the largest panel at the largest offset


class Panel:
    """In colour. A built-in one has no `module`, and takes any offset and rotation as right."""

    is_one_bit = False

    def __init__(self, module: Facts | None) -> None:
        self._module_glass = Glass(module) if module else None
        self._order, self._inverted = 0, False
        self.bus_bytes = self.changed_pixels = 0
        self._memory = np.zeros((_MEMORY.height, _MEMORY.width), np.uint16)
        self._window = _MEMORY
        self._awake = self._on = False
        self.mount(Area(0, 0, 160, 128), 0)

    def mount(self, visible: Area, degrees: int, by_pages: bool = False) -> None:
        """Which part of its memory the program takes for the glass, and which way up."""
        self._visible, self._by_pages = visible, by_pages
        self.glass = self._memory[visible.within(_MEMORY)]
        self._frame: NDArray[np.uint16] = np.rot90(self.glass, degrees // 90)

    @property
    def shows(self) -> bool:
        return self._awake and self._on

    def rgb(self) -> NDArray[np.uint8]:
        seen = self._seen()
        return as_rgb(seen if self.shows else np.zeros_like(seen))

    def widened(self, area: Area) -> Area:
        """As the firmware sends it."""
        return area

    def rows_in_a_chunk(self, area: Area) -> int:
        """Columns, if the display is turned."""
        return max(_PIXELS_IN_A_CHUNK // area.width, 1)

    def transmit(self, area: Area) -> int:
        """It has been painted on `glass`. Returns the bytes that this took."""
        size = math.ceil(area.height / self.rows_in_a_chunk(area)) * _BYTES_BEFORE_A_CHUNK
        self.bus_bytes += size + 2 * area.size
        return size + 2 * area.size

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
        if command in (_RESET, _PLAIN, _INVERT):
            self._inverted = command == _INVERT
        if command in (_RESET, _ORDER):
            self._order = data[0] if data else 0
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

    def _seen(self) -> NDArray[np.uint16]:
        if not (glass := self._module_glass):
            return self._frame
        places = glass.places(self._order)
        seen = np.zeros(glass.width * glass.height - UNSEEN, np.uint16)  # the last takes the rest
        seen[places] = self._memory[: len(places), : places.shape[1]]
        shades = glass.shades(seen[:UNSEEN], self._order, self._inverted)
        return shades.reshape(glass.height, glass.width)


class OledPanel(Panel):
    """Its controller gets the bytes that the firmware would send."""

    is_one_bit = True

    def __init__(self, module: Facts) -> None:
        super().__init__(None)
        self._module, self._oled = module, Oled(module)

    @property
    def shows(self) -> bool:
        return self._oled.light > 0

    def widened(self, area: Area) -> Area:
        return area._replace(y1=area.y1 // 8 * 8, y2=-(-area.y2 // 8) * 8)

    def rows_in_a_chunk(self, area: Area) -> int:
        return 8 if self._by_pages else 16 * _PIXELS_IN_A_CHUNK // area.width // 8 * 8

    def transmit(self, area: Area) -> int:
        before, rows = self.bus_bytes, self.rows_in_a_chunk(area)
        left, right = (self._visible.x1 + x for x in (area.x1, area.x2 - 1))
        for top in range(area.y1, area.y2, rows):
            bits = self.glass[top : min(top + rows, area.y2), area.x1 : area.x2] > 0
            pages = np.packbits(bits, axis=0, bitorder="little")
            page = (self._visible.y1 + top) // 8
            if self._by_pages:
                commands = [0x10 | left >> 4 & 15, left & 15, 0xB0 | page]
            else:
                commands = [0x21, left, right, 0x22, page, page + len(pages) - 1]
            self._oled.commands(bytes(command & 0xFF for command in commands))
            self._oled.data(pages.tobytes())
            self.bus_bytes += len(commands) + pages.size
        return self.bus_bytes - before

    def switch(self, on: bool) -> None:
        super().switch(on)
        self._oled = Oled(self._module)

    def receive(self, command: int, data: bytes) -> Area:
        self.bus_bytes += 1 + len(data)
        self._oled.commands(bytes([command]) + data)
        return Area()

    def _seen(self) -> NDArray[np.uint16]:
        return self._oled.picture()


def panel_of(facts: Facts) -> Panel:
    module = facts["module"] or facts.get("built_in_oled")
    return OledPanel(module) if module and module["controller"] in OLEDS else Panel(module)


def as_rgb(colours: NDArray[np.uint16]) -> NDArray[np.uint8]:
    channels = ((colours >> 11, 31), (colours >> 5 & 63, 63), (colours & 31, 31))
    return np.dstack([level * 255 // most for level, most in channels]).astype(np.uint8)
