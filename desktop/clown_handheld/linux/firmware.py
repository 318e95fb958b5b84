"""The modules that the drive can import: Python's, Blinka's, and what Blinka lacks."""

import contextlib
import errno
import io
import os
import sys
from collections.abc import Callable
from importlib import import_module
from types import SimpleNamespace
from typing import IO, Any

import psutil

from ..drive.importer import Importer, names_in
from .devices import open_four_wire, open_spi
from .graphics import BinaryFile, Font, displayio, view_of
from .keys import ticks_ms, timed_keypad
from .nvm import FileNvm

_FROM_PYTHON = ("array", "binascii", "collections", "math", "struct", "traceback", "zlib")
_FROM_BLINKA = (
    "bitmaptools",
    "board",
    "busdisplay",
    "digitalio",
    "displayio",
    "i2cdisplaybus",
    "micropython",
    "neopixel_write",
    "pwmio",
    "vectorio",
)
_NEED_A_DRIVER = ("neopixel_write", "pwmio")  # Blinka's drivers for these are installed apart.
_PWM_DRIVER_OF_A_PI = "adafruit_blinka_raspberry_pi_pwm"
_FOLDER, _FILE = 0x4000, 0x8000


def importer_for(files: dict[str, bytes], nvm: FileNvm, sleep: Callable[[float], None]) -> Importer:
    """Return an importer that runs the drive's files on this computer's pins."""
    drive = _Drive(files)
    modules: dict[str, Any] = {name: import_module(name) for name in _FROM_PYTHON}
    modules |= _blinka_modules()
    modules |= {
        "analogio": SimpleNamespace(AnalogIn=_NoAnalogIn),
        "busio": _changed("busio", SPI=open_spi),
        "fourwire": _changed("fourwire", FourWire=open_four_wire),
        "gc": SimpleNamespace(collect=lambda: None, mem_free=_free_memory, mem_alloc=lambda: 0),
        "keypad": timed_keypad(),
        "microcontroller": _changed("microcontroller", nvm=nvm),
        "os": SimpleNamespace(listdir=drive.listdir, stat=drive.stat, urandom=os.urandom),
        "supervisor": SimpleNamespace(
            ticks_ms=ticks_ms,
            runtime=SimpleNamespace(usb_connected=False, run_reason="startup"),
            RunReason=SimpleNamespace(SUPERVISOR_RELOAD="supervisor reload"),
        ),
        "sys": _changed("sys", modules=modules),
        "terminalio": SimpleNamespace(FONT=Font()),
        "time": _changed("time", sleep=sleep),
    }
    # Linux has its own console, so the display's stays empty.
    vars(displayio)["CIRCUITPYTHON_TERMINAL"] = displayio.Group()
    # The drive refreshes the display itself. This thread would wake 1,000 times a second for it.
    displayio._stop_background()
    return Importer(files, modules, open=drive.open, memoryview=view_of)


def _blinka_modules() -> dict[str, Any]:
    """Import Blinka's modules. One that lacks its driver is missing, as on a small board."""
    for name in _NEED_A_DRIVER:
        try:
            import_module(name)
            if name == "pwmio" and import_module("board").detector.board.any_raspberry_pi:
                import_module(_PWM_DRIVER_OF_A_PI)  # Blinka would miss it only at its first use.
        except (ImportError, RuntimeError):
            sys.modules[name] = None  # type: ignore[assignment]  # Blinka then does without it too.
    modules = {}
    for name in _FROM_BLINKA:
        with contextlib.suppress(ModuleNotFoundError):
            modules[name] = import_module(name)
    return modules


def _changed(module: str, **changes: object) -> SimpleNamespace:
    """Return a copy of a module, with some of its names changed or added."""
    return SimpleNamespace(**vars(import_module(module)) | changes)


def _free_memory() -> int:
    return psutil.virtual_memory().available


class _NoAnalogIn:
    def __init__(self, _pin: object) -> None:
        raise ValueError("this computer has no analogue pins")


class _Drive:
    """The files at the paths that they have on a board. They cannot be written."""

    def __init__(self, files: dict[str, bytes]) -> None:
        self._files = files

    def open(self, path: str, mode: str = "r") -> IO[Any]:
        data = self._read(path)
        return BinaryFile(data) if mode == "rb" else io.StringIO(data.decode())

    def listdir(self, path: str) -> list[str]:
        return names_in(path, self._files)

    def stat(self, path: str) -> os.stat_result:
        kind, size = (_FOLDER, 0) if self.listdir(path) else (_FILE, len(self._read(path)))
        return os.stat_result((kind, 0, 0, 0, 0, 0, size, 0, 0, 0))

    def _read(self, path: str) -> bytes:
        if path.lstrip("/") not in self._files:
            raise OSError(errno.ENOENT, os.strerror(errno.ENOENT), path)
        return self._files[path.lstrip("/")]
