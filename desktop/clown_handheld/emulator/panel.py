"""An ST7789 with 240 of its 320 rows behind glass. It turns the bus's bytes into a timeline."""

import struct

import numpy as np

from ..simulator.timeline import Timeline

SIDE = 240
_MEMORY_ROWS = 320
_RESET, _SLEEP, _WAKE, _OFF, _ON = 0x01, 0x10, 0x11, 0x28, 0x29
_COLUMNS, _ROWS, _WRITE, _ORDER, _WRITE_ON = 0x2A, 0x2B, 0x2C, 0x36, 0x3C
_MIRROR_Y, _MIRROR_X, _TRANSPOSE = 0x80, 0x40, 0x20


class Panel:
    def __init__(self) -> None:
        self.timeline = Timeline(SIDE, SIDE)
        self.bus_bytes = 0
        self.backlight = 0.0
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
        self._awake = self._on = False
        self._order = 0
        self._window: dict[int, range] = {_COLUMNS: range(SIDE), _ROWS: range(_MEMORY_ROWS)}

    def _write(self, start: float, end: float, colours: np.ndarray) -> None:
        columns, rows = self._window[_COLUMNS], self._window[_ROWS]
        if not (columns and rows):
            return
        down, across = divmod(self._written + np.arange(colours.size), len(columns))
        self._written += colours.size
        x, y = columns.start + across, rows.start + down % len(rows)
        if self._order & _TRANSPOSE:
            x, y = y, x
        if self._order & _MIRROR_X:
            x = SIDE - 1 - x
        if self._order & _MIRROR_Y:
            y = _MEMORY_ROWS - 1 - y
        seen = (x >= 0) & (x < SIDE) & (y >= 0) & (y < SIDE)
        if seen.any():
            x, y = x[seen], y[seen]
            left, top = int(x.min()), int(y.min())
            box = self.timeline.screen[top : y.max() + 1, left : x.max() + 1].copy()
            box[y - top, x - left] = colours[seen]
            self.timeline.draw(start, end, left, top, box)
