"""The display's controller and glass. They turn the bus's bytes into a timeline."""

import struct

import numpy as np

from ..boards import OLEDS, Facts
from ..script.glass import UNSEEN, Glass
from ..script.oled import Oled
from .timeline import Timeline

_RESET, _SLEEP, _WAKE, _PLAIN, _INVERT, _OFF, _ON = 0x01, 0x10, 0x11, 0x20, 0x21, 0x28, 0x29
_COLUMNS, _ROWS, _WRITE, _ORDER, _WRITE_ON = 0x2A, 0x2B, 0x2C, 0x36, 0x3C


class Panel:
    """An ST7789, ST7735R or ILI9341, in the commands that they share."""

    def __init__(self, module: Facts) -> None:
        self.timeline = Timeline(module["width"], module["height"])
        self.bus_bytes = 0
        self.backlight = 0.0
        self._glass, self._memory = Glass(module), module["memory"]
        self._command = 0
        self._unread = b""
        self._written = 0  # pixels of the window
        self._reset()

    def light(self, time: float, backlight: float) -> None:
        self.backlight = backlight
        self.timeline.light(time, self._awake and self._on and backlight > 0)

    def commands(self, time: float, commands: bytes) -> None:
        self.bus_bytes += len(commands)
        for command in commands:
            self._command, self._unread = command, b""
            if command == _RESET:
                self._reset()
            elif command in (_SLEEP, _WAKE):
                self._awake = command == _WAKE
            elif command in (_OFF, _ON):
                self._on = command == _ON
            elif command in (_PLAIN, _INVERT):
                self._inverted = command == _INVERT
            elif command == _WRITE:
                self._written = 0
        self.light(time, self.backlight)

    def data(self, start: float, end: float, data: bytes) -> None:
        self.bus_bytes += len(data)
        self._unread += data
        if self._command in self._window and len(self._unread) == 4:
            first, last = struct.unpack(">HH", self._unread)
            self._window[self._command] = range(first, last + 1)
        elif self._command == _ORDER:
            self._order = self._unread[0]
        elif self._command in (_WRITE, _WRITE_ON):
            count = len(self._unread) // 2
            self._write(start, end, np.frombuffer(self._unread, ">u2", count))
            self._unread = self._unread[2 * count :]

    def _reset(self) -> None:
        self._awake = self._on = self._inverted = False
        self._order = 0
        columns, rows = self._memory
        self._window: dict[int, range] = {_COLUMNS: range(columns), _ROWS: range(rows)}

    def _write(self, start: float, end: float, colours: np.ndarray) -> None:
        columns, rows = self._window[_COLUMNS], self._window[_ROWS]
        if not (columns and rows):
            return
        down, across = divmod(self._written + np.arange(colours.size), len(columns))
        self._written += colours.size
        x, y = columns.start + across, rows.start + down % len(rows)
        places = self._glass.places(self._order)
        inside = (y < len(places)) & (x < places.shape[1])
        numbers = places[y[inside], x[inside]]
        seen = numbers != UNSEEN
        if seen.any():
            y, x = divmod(numbers[seen], self._glass.width)
            left, top = int(x.min()), int(y.min())
            box = self.timeline.screen[top : y.max() + 1, left : x.max() + 1].copy()
            shades = self._glass.shades(colours[inside][seen], self._order, self._inverted)
            box[y - top, x - left] = shades
            self.timeline.draw(start, end, left, top, box)


class OledPanel:
    def __init__(self, module: Facts) -> None:
        self._oled = Oled(module)
        self.timeline = Timeline(*self._oled.picture().shape[::-1])
        self.bus_bytes = 0

    @property
    def backlight(self) -> float:
        return self._oled.light

    def light(self, time: float, _backlight: float) -> None:
        self.timeline.light(time, self._oled.light > 0)

    def commands(self, time: float, commands: bytes) -> None:
        self.bus_bytes += len(commands)
        self._oled.commands(commands)
        self.light(time, 0)
        self._note_changes(time, time)

    def data(self, start: float, end: float, data: bytes) -> None:
        self.bus_bytes += len(data)
        self._oled.data(data)
        self._note_changes(start, end)

    def _note_changes(self, start: float, end: float) -> None:
        picture = self._oled.picture()
        y, x = np.nonzero(picture != self.timeline.screen)
        if y.size:
            left, top = int(x.min()), int(y.min())
            box = picture[top : y.max() + 1, left : x.max() + 1]
            self.timeline.draw(start, end, left, top, box)


def panel_of(module: Facts) -> Panel | OledPanel:
    return OledPanel(module) if module["controller"] in OLEDS else Panel(module)
