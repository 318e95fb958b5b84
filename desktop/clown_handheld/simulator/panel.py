"""A display panel, as the canvas draws on it."""

import math

import numpy as np
from numpy.typing import NDArray

from ..boards import OLEDS, Facts
from ..script.glass import UNSEEN, Glass
from ..script.lcd import Lcd
from ..script.oled import PAGE_ROWS, Oled, select_page, select_window
from .compositor.geometry import Area

_BYTES_IN_A_CHUNK = 512
_PIXELS_IN_A_CHUNK = _BYTES_IN_A_CHUNK // 2
_BYTES_BEFORE_A_CHUNK = 11  # three commands, two of them with a range
_ROOM = (640, 640)  # for the largest wired panel at the largest offset


class Panel:
    """A colour display. A built-in one has no `module`, and takes any offset as right."""

    is_one_bit = False

    def __init__(self, module: Facts | None, size: tuple[int, int] = _ROOM) -> None:
        self._module_glass = Glass(module) if module else None
        self.bus_bytes = self.changed_pixels = 0
        side = max(*size, *_ROOM)
        self._whole = Area(0, 0, side, side)
        self._memory = np.zeros((side, side), np.uint16)
        self._lcd = Lcd(side, side)
        self.mount(Area(0, 0, 160, 128), 0)

    def mount(self, visible: Area, degrees: int, by_pages: bool = False) -> None:
        """Say which part of its memory the program takes for the glass, and which way up."""
        self._visible, self._by_pages = visible, by_pages
        self.glass = self._memory[visible.within(self._whole)]
        self._frame: NDArray[np.uint16] = np.rot90(self.glass, degrees // 90)

    @property
    def shows(self) -> bool:
        return self._lcd.shows

    def rgb(self) -> NDArray[np.uint8]:
        seen = self._seen()
        return as_rgb(seen if self.shows else np.zeros_like(seen))

    def widened(self, area: Area) -> Area:
        """Return the area that the firmware sends in order to update this one."""
        return area

    def rows_in_a_chunk(self, area: Area) -> int:
        """Return how many rows of the memory the firmware sends at a time."""
        return max(_PIXELS_IN_A_CHUNK // area.width, 1)

    def transmit(self, area: Area) -> int:
        """Count and return the bytes that it takes to send an area that was painted on `glass`."""
        size = math.ceil(area.height / self.rows_in_a_chunk(area)) * _BYTES_BEFORE_A_CHUNK
        self.bus_bytes += size + 2 * area.size
        return size + 2 * area.size

    def switch(self, on: bool) -> None:
        """Start it as the firmware starts a built-in panel, or cut its power."""
        self._lcd = Lcd(self._whole.width, self._whole.height)
        self._memory[:] = 0
        if on:
            self._lcd.switch_on()

    def receive(self, command: int, data: bytes) -> bool:
        """Take a command that the program sends by itself, and tell whether it wrote pixels."""
        self.bus_bytes += 1 + len(data)
        self._lcd.commands(bytes([command]))
        if pixels := self._lcd.data(data):
            cells = pixels.rows, pixels.columns
            self.changed_pixels += int(np.count_nonzero(self._memory[cells] != pixels.colours))
            self._memory[cells] = pixels.colours
        return bool(pixels)

    def paint(self, part: NDArray[np.uint16], pixels: NDArray[np.uint16]) -> None:
        self.changed_pixels += int(np.count_nonzero(part != pixels))
        part[:] = pixels

    def _seen(self) -> NDArray[np.uint16]:
        if not (glass := self._module_glass):
            return self._frame
        places = glass.places(self._lcd.order)
        seen = np.zeros(glass.width * glass.height - UNSEEN, np.uint16)  # the last takes the rest
        seen[places] = self._memory[: len(places), : places.shape[1]]
        shades = glass.shades(seen[:UNSEEN], self._lcd.order, self._lcd.inverted)
        return shades.reshape(glass.height, glass.width)


class OledPanel(Panel):
    """A one-bit display, whose controller gets the very bytes that the firmware would send."""

    is_one_bit = True

    def __init__(self, module: Facts) -> None:
        super().__init__(None)
        self._module, self._oled = module, Oled(module)

    @property
    def shows(self) -> bool:
        return self._oled.light > 0

    def widened(self, area: Area) -> Area:
        return area._replace(
            y1=area.y1 // PAGE_ROWS * PAGE_ROWS, y2=math.ceil(area.y2 / PAGE_ROWS) * PAGE_ROWS
        )

    def rows_in_a_chunk(self, area: Area) -> int:
        return PAGE_ROWS * (1 if self._by_pages else _BYTES_IN_A_CHUNK // area.width)

    def transmit(self, area: Area) -> int:
        before, rows = self.bus_bytes, self.rows_in_a_chunk(area)
        left, right = (self._visible.x1 + x for x in (area.x1, area.x2 - 1))
        for top in range(area.y1, area.y2, rows):
            bits = self.glass[top : min(top + rows, area.y2), area.x1 : area.x2] > 0
            pages = np.packbits(bits, axis=0, bitorder="little")
            page = (self._visible.y1 + top) // PAGE_ROWS
            if self._by_pages:
                commands = select_page(left, page)
            else:
                commands = select_window(left, right, page, page + len(pages) - 1)
            self._oled.commands(commands)
            self._oled.data(pages.tobytes())
            self.bus_bytes += len(commands) + pages.size
        return self.bus_bytes - before

    def switch(self, on: bool) -> None:
        super().switch(on)
        self._oled = Oled(self._module)

    def receive(self, command: int, data: bytes) -> bool:
        self.bus_bytes += 1 + len(data)
        self._oled.commands(bytes([command]) + data)
        return False

    def _seen(self) -> NDArray[np.uint16]:
        return self._oled.picture()


def panel_of(facts: Facts) -> Panel:
    module = facts["module"] or facts.get("built_in_oled")
    if module and module["controller"] in OLEDS:
        return OledPanel(module)
    return Panel(module, facts["display"] or _ROOM)


def as_rgb(colours: NDArray[np.uint16]) -> NDArray[np.uint8]:
    channels = ((colours >> 11, 31), (colours >> 5 & 63, 63), (colours & 31, 31))
    return np.dstack([level * 255 // most for level, most in channels]).astype(np.uint8)
