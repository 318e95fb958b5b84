"""An SPI display panel, which knows only the bytes that Blinka's displayio sends it."""

import contextlib
import io
import struct

import numpy as np
from numpy.typing import NDArray

with contextlib.redirect_stdout(io.StringIO()), contextlib.redirect_stderr(io.StringIO()):
    import fourwire  # Blinka warns that a PC has no pins, and we need none

_COMMAND = 0
_SET_COLUMNS, _SET_ROWS, _WRITE = 0x2A, 0x2B, 0x2C


class Panel(fourwire.FourWire):
    def __init__(self) -> None:
        self.frame: NDArray[np.uint16] = np.zeros((128, 160), np.uint16)
        self.bus_bytes = self.changed_pixels = 0
        self._command = 0
        self._window = {_SET_COLUMNS: slice(0), _SET_ROWS: slice(0)}

    def rgb(self) -> NDArray[np.uint8]:
        frame = self.frame.astype(np.uint32)
        channels = (
            (frame >> 11) * 255 // 31,
            (frame >> 5 & 63) * 255 // 63,
            (frame & 31) * 255 // 31,
        )
        return np.dstack(channels).astype(np.uint8)

    def reset(self) -> None:
        pass

    def _send(self, data_type: int, _chip_select: int, data: bytes) -> None:
        self.bus_bytes += len(data)
        if data_type == _COMMAND:
            self._command = data[0]
        elif self._command in self._window:
            first, last = struct.unpack(">HH", data)
            self._window[self._command] = slice(first, last + 1)
        elif self._command == _WRITE:
            area = self.frame[self._window[_SET_ROWS], self._window[_SET_COLUMNS]]
            pixels = np.frombuffer(data, ">u2").reshape(area.shape)
            self.changed_pixels += int(np.count_nonzero(area != pixels))
            area[:] = pixels

    def _free(self) -> bool:
        return True

    def _begin_transaction(self) -> bool:
        return True

    def _end_transaction(self) -> None:
        pass
