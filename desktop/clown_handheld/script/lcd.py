"""An ST7789, ST7735R or ILI9341, in the commands that they share."""

import struct
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

_RESET, _SLEEP, _WAKE, _PLAIN, _INVERT, _OFF, _ON = 0x01, 0x10, 0x11, 0x20, 0x21, 0x28, 0x29
_SET_COLUMNS, _SET_ROWS, _SET_ORDER = 0x2A, 0x2B, 0x36
_WRITE, _WRITE_ON = 0x2C, 0x3C
_RANGE = struct.Struct(">HH")
_PIXEL = np.dtype(">u2")


class Pixels(NamedTuple):
    """RGB565 colours, each with the column and the row address that it was sent to."""

    columns: NDArray[np.intp]
    rows: NDArray[np.intp]
    colours: NDArray[np.uint16]


class Lcd:
    """Takes the bytes of the bus, however they are cut, and keeps the controller's state."""

    def __init__(self, columns: int, rows: int) -> None:
        self._whole = {_SET_COLUMNS: range(columns), _SET_ROWS: range(rows)}
        self._command = 0
        self._unread = b""
        self._written = 0  # pixels since the window was begun
        self._reset()

    @property
    def shows(self) -> bool:
        return self._awake and self._on

    def switch_on(self) -> None:
        """Start it, as the firmware does with a built-in display."""
        self.commands(bytes([_WAKE, _ON]))

    def commands(self, commands: bytes) -> None:
        for command in commands:
            self._command, self._unread = command, b""
            if command == _RESET:
                self._reset()
            elif command in (_SLEEP, _WAKE):
                self._awake = command == _WAKE
            elif command in (_OFF, _ON):
                self._on = command == _ON
            elif command in (_PLAIN, _INVERT):
                self.inverted = command == _INVERT
            elif command == _WRITE:
                self._written = 0

    def data(self, data: bytes) -> Pixels | None:
        """Take data for the last command, and return the pixels that it completes, if any."""
        self._unread += data
        if self._command in self._window and len(self._unread) == _RANGE.size:
            first, last = _RANGE.unpack(self._unread)
            self._window[self._command] = range(first, last + 1)
        elif self._command == _SET_ORDER and self._unread:
            self.order = self._unread[0]
        elif self._command in (_WRITE, _WRITE_ON):
            colours = np.frombuffer(self._unread, _PIXEL, len(self._unread) // _PIXEL.itemsize)
            self._unread = self._unread[colours.nbytes :]
            return self._place(colours)
        return None

    def _reset(self) -> None:
        self._awake = self._on = self.inverted = False
        self.order = 0
        self._window: dict[int, range] = dict(self._whole)

    def _place(self, colours: NDArray[np.uint16]) -> Pixels | None:
        """Fill the window row by row, and begin again at its top when it is full."""
        columns, rows = self._window[_SET_COLUMNS], self._window[_SET_ROWS]
        if not (columns and rows and colours.size):
            return None
        down, across = divmod(self._written + np.arange(colours.size), len(columns))
        self._written += colours.size
        return Pixels(columns.start + across, rows.start + down % len(rows), colours)
