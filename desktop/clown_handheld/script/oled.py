"""An SSD1306 or SH1106 with its glass, which takes the bytes of its bus."""

import numpy as np
from numpy.typing import NDArray

from ..boards import Facts

_PAGES = 8  # of eight rows each
_SHARED_PARAMETERS = dict.fromkeys(b"\x81\xa8\xad\xd3\xd5\xd9\xda\xdb", 1)
_PARAMETERS = {
    "SSD1306": _SHARED_PARAMETERS | {0x20: 1, 0x21: 2, 0x22: 2, 0x8D: 1},
    "SH1106": _SHARED_PARAMETERS,
}


class Oled:
    def __init__(self, module: Facts) -> None:
        self._module = module
        self._parameters = _PARAMETERS[module["controller"]]
        self._memory = np.zeros((_PAGES, module["memory"][0]), np.uint8)
        self._columns, self._pages = range(module["memory"][0]), range(_PAGES)
        self._unread = b""
        self._column = self._page = 0
        self._contrast = 0x80
        self._on = self._inverted = self._wraps = self._mirrored = self._upright = False
        self._pump = module["controller"] == "SH1106"  # an SSD1306's must be started

    @property
    def light(self) -> float:
        """From 0 to 1. No contrast is so low as to be dark."""
        return max(self._contrast, 1) / 255 if self._on and self._pump else 0.0

    def picture(self) -> NDArray[np.uint16]:
        """Upright, in RGB565, whether it is lit or not."""
        module, bits = self._module, np.unpackbits(self._memory, axis=0, bitorder="little")
        bits = bits[:: 1 if self._upright else -1, :: 1 if self._mirrored else -1]
        seen = bits[: module["height"], module["column"] :][:, : module["width"]]
        seen = seen ^ (self._inverted != module.get("inverted", False))
        upright = np.rot90(seen, module.get("rotation", 0) // 90)
        return np.where(upright, 0xFFFF, 0).astype(np.uint16)

    def commands(self, commands: bytes) -> None:
        for byte in commands:
            self._unread += bytes([byte])
            if len(self._unread) > self._parameters.get(self._unread[0], 0):
                self._obey(*self._unread)
                self._unread = b""

    def data(self, data: bytes) -> None:
        for byte in data:
            if self._column < self._memory.shape[1]:
                self._memory[self._page % _PAGES, self._column] = byte
            self._column += 1
            if self._wraps and self._column == self._columns.stop:
                self._column, self._page = self._columns.start, self._page + 1
                if self._page == self._pages.stop:
                    self._page = self._pages.start

    def _obey(self, *command: int) -> None:
        match command:
            case 0x20, mode:
                self._wraps = mode == 0
            case 0x21, first, last:
                self._columns, self._column = range(first, last + 1), first
            case 0x22, first, last:
                self._pages, self._page = range(first, last + 1), first
            case 0x81, contrast:
                self._contrast = contrast
            case 0x8D, pump:
                self._pump = bool(pump & 4)
            case [0xA0 | 0xA1 as byte]:
                self._mirrored = byte == 0xA1
            case [0xA6 | 0xA7 as byte]:
                self._inverted = byte == 0xA7
            case [0xAE | 0xAF as byte]:
                self._on = byte == 0xAF
            case [0xC0 | 0xC8 as byte]:
                self._upright = byte == 0xC8
            case [byte] if byte < 0x10:
                self._column = self._column & 0xF0 | byte
            case [byte] if byte < 0x20:
                self._column = self._column & 0x0F | (byte & 0x0F) << 4
            case [byte] if 0xB0 <= byte < 0xB0 + _PAGES:
                self._page = byte - 0xB0
