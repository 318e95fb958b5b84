"""An SSD1306, SH1106 or SH1107 with its glass, which takes the bytes of its bus."""

from enum import IntEnum

import numpy as np
from numpy.typing import NDArray

from ..boards import Facts

PAGE_ROWS = 8  # a byte is a column of so many pixels

_NIBBLE = 0x0F
_PUMP_ON = 0x04
_WHITE = 0xFFFF


class _Command(IntEnum):
    COLUMN_LOW = 0x00  # these two and PAGE carry a number in their low four bits
    COLUMN_HIGH = 0x10
    ADDRESSING = 0x20
    COLUMNS = 0x21
    PAGES = 0x22
    CONTRAST = 0x81
    PUMP = 0x8D
    COLUMNS_PLAIN = 0xA0
    COLUMNS_MIRRORED = 0xA1
    PLAIN = 0xA6
    INVERT = 0xA7
    OFF = 0xAE
    ON = 0xAF
    PAGE = 0xB0
    ROWS_PLAIN = 0xC0
    ROWS_MIRRORED = 0xC8
    LINE_OFFSET = 0xD3


# How many bytes follow a command. Those given as numbers set clocks and voltages.
_SHARED = dict.fromkeys([_Command.CONTRAST, _Command.LINE_OFFSET, *b"\xa8\xad\xd5\xd9\xdb"], 1)
_WINDOWS: dict[int, int] = {_Command.ADDRESSING: 1, _Command.COLUMNS: 2, _Command.PAGES: 2}
_PARAMETERS: dict[str, dict[int, int]] = {
    "SSD1306": {**_SHARED, **_WINDOWS, _Command.PUMP: 1, 0xDA: 1},
    "SH1106": {**_SHARED, 0xDA: 1},
    "SH1107": {**_SHARED, 0xDC: 1},
}


def select_page(column: int, page: int) -> bytes:
    """Return the commands by which the firmware chooses where to write on an SH1106 or SH1107."""
    high, low = column >> 4 & _NIBBLE, column & _NIBBLE
    return bytes([_Command.COLUMN_HIGH | high, _Command.COLUMN_LOW | low, _Command.PAGE | page])


def select_window(left: int, right: int, top_page: int, bottom_page: int) -> bytes:
    """Return the commands by which the firmware chooses where to write on an SSD1306."""
    commands = (_Command.COLUMNS, left, right, _Command.PAGES, top_page, bottom_page)
    return bytes(command & 0xFF for command in commands)


class Oled:
    def __init__(self, module: Facts) -> None:
        self._module = module
        self._parameters = _PARAMETERS[module["controller"]]
        columns, rows = module["memory"]
        self._memory = np.zeros((rows // PAGE_ROWS, columns), np.uint8)
        self._columns, self._pages = range(columns), range(len(self._memory))
        self._unread = b""
        self._column = self._page = self._line_offset = 0
        self._contrast = 0x80
        self._on = self._inverted = self._wraps = False
        self._columns_mirrored = self._rows_mirrored = False
        self._pump = module["controller"] != "SSD1306"  # whose pump must be started

    @property
    def light(self) -> float:
        """The brightness, from 0 to 1. No contrast is so low as to be dark."""
        return max(self._contrast, 1) / 255 if self._on and self._pump else 0.0

    def picture(self) -> NDArray[np.uint16]:
        """Return what the glass shows, upright and in RGB565, whether it is lit or not."""
        module = self._module
        lines = self._lines()[module.get("row", 0) :, module["column"] :]
        seen = lines[: module["height"], : module["width"]]
        seen = seen ^ (self._inverted != module.get("inverted", False))
        upright = np.rot90(seen, module.get("rotation", 0) // 90)
        return np.where(upright, _WHITE, 0).astype(np.uint16)

    def commands(self, commands: bytes) -> None:
        for byte in commands:
            self._unread += bytes([byte])
            if len(self._unread) > self._parameters.get(self._unread[0], 0):
                self._obey(*self._unread)
                self._unread = b""

    def data(self, data: bytes) -> None:
        pages, columns = self._memory.shape
        for byte in data:
            if self._column < columns:
                self._memory[self._page % pages, self._column] = byte
            self._column += 1
            if self._wraps and self._column == self._columns.stop:
                self._column, self._page = self._columns.start, self._page + 1
                if self._page == self._pages.stop:
                    self._page = self._pages.start

    def _lines(self) -> NDArray[np.uint8]:
        """Return the bit on each of the controller's outputs, as the usual module lays them out."""
        bits = np.unpackbits(self._memory, axis=0, bitorder="little")
        mirrored = self._rows_mirrored, self._columns_mirrored
        if self._module["controller"] == "SH1107":  # it scans its memory's columns as lines
            bits, mirrored = np.rot90(bits), (not mirrored[0], not mirrored[1])
            bits = np.roll(bits, self._line_offset, axis=0)
        else:
            bits = np.roll(bits, -self._line_offset, axis=0)
        down, across = (1 if is_mirrored else -1 for is_mirrored in mirrored)
        return bits[::down, ::across]

    def _obey(self, *command: int) -> None:
        match command:
            case _Command.ADDRESSING, mode:
                self._wraps = mode == 0
            case _Command.COLUMNS, first, last:
                self._columns, self._column = range(first, last + 1), first
            case _Command.PAGES, first, last:
                self._pages, self._page = range(first, last + 1), first
            case _Command.CONTRAST, contrast:
                self._contrast = contrast
            case _Command.PUMP, pump:
                self._pump = bool(pump & _PUMP_ON)
            case _Command.LINE_OFFSET, offset:
                self._line_offset = offset
            case [_Command.COLUMNS_PLAIN | _Command.COLUMNS_MIRRORED as byte]:
                self._columns_mirrored = byte == _Command.COLUMNS_MIRRORED
            case [_Command.ROWS_PLAIN | _Command.ROWS_MIRRORED as byte]:
                self._rows_mirrored = byte == _Command.ROWS_MIRRORED
            case [_Command.PLAIN | _Command.INVERT as byte]:
                self._inverted = byte == _Command.INVERT
            case [_Command.OFF | _Command.ON as byte]:
                self._on = byte == _Command.ON
            case [byte] if byte & ~_NIBBLE == _Command.COLUMN_LOW:
                self._column = self._column & ~_NIBBLE | byte
            case [byte] if byte & ~_NIBBLE == _Command.COLUMN_HIGH:
                self._column = self._column & _NIBBLE | (byte & _NIBBLE) << 4
            case [byte] if byte & ~_NIBBLE == _Command.PAGE:
                self._page = byte & _NIBBLE
