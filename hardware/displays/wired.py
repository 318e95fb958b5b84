"""A display that is wired to the board, through Adafruit's driver for its controller."""

import time

import displayio
import supervisor
from busio import SPI
from fourwire import FourWire
from microcontroller import Pin

from ..setup.wiring import PIN_ERRORS, Wiring, WiringError
from . import Panel

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from busdisplay import BusDisplay

    from . import Opener

_RESET_MS = 120
# The ST7789's driver waits 1.2 s. This has the data sheet's delay, with some to spare.
_ST7789_START_UP = (
    b"\x11\x80\x0a"  # wake up, and wait 10 ms
    b"\x3a\x81\x55\x00"  # 16 bits a pixel
    b"\x13\x80\x00"  # use the whole screen
    b"\x29\x80\x00"  # show it
)
_BACKLIGHT_HERTZ = 50_000  # the firmware's


def reset_display(wiring: Wiring) -> "Opener":
    return _Resetting(wiring, Panel(wiring)).open


class _Resetting:
    def __init__(self, wiring: Wiring, panel: Panel) -> None:
        self._panel = panel
        # Until a display uses the bus, the collector would not see its port, and would close it.
        self._port: object
        self._bus: Any
        if panel.on_i2c:
            from .i2c import open_i2c

            self._port, self._bus = open_i2c(wiring, panel)
        else:
            self._port, self._bus = _open_spi(wiring, panel.hertz)
        self._backlight = wiring.optional_pin("DISPLAY_BACKLIGHT") if panel.order else None
        self._lit_when_low = "LOW" in wiring.words("DISPLAY_BACKLIGHT")
        time.sleep(0.005)  # after the reset pin, it takes no command for so long
        if panel.controller == "ST7789":
            self._bus.send(0x01, b"")  # reset
        self._reset_at = supervisor.ticks_ms()

    def open(self) -> "tuple[BusDisplay, bool, bool]":
        from ..buttons import TICKS_MASK  # by now it is loaded

        panel, bus, driver = self._panel, self._bus, _driver(self._panel)
        dims = not panel.order or (self._backlight is not None and _has_pwm(self._backlight))
        # The SSD1306's driver works out its own.
        offsets = {"rowstart": panel.row, "colstart": panel.column}
        waited = (supervisor.ticks_ms() - self._reset_at) & TICKS_MASK
        time.sleep(max(_RESET_MS + 1 - waited, 0) / 1000)
        display = driver(
            bus,
            width=panel.width,
            height=panel.height,
            rotation=panel.rotation,
            backlight_pin=self._backlight,
            backlight_on_high=not (self._backlight and self._lit_when_low),
            brightness=0,  # until there is a picture
            auto_refresh=False,
            **({} if panel.controller == "SSD1306" else offsets),
        )
        # Only newer drivers take `bgr` and `invert`. These commands mean what they mean there.
        if panel.order:
            bus.send(0x36, bytes([panel.order | (0 if panel.bgr else 8)]))
            bus.send(0x21 if panel.invert else 0x20, b"")
        else:
            bus.send(0xA7 if panel.invert else 0xA6, b"")
            bus.send(0xAE, b"")  # dark
        return display, dims, not panel.order


def _open_spi(wiring: Wiring, hertz: int) -> tuple[SPI, FourWire]:
    clock, data = wiring.pin("DISPLAY_SCK"), wiring.pin("DISPLAY_MOSI")
    command, select = wiring.pin("DISPLAY_DC"), wiring.optional_pin("DISPLAY_CS")
    # A display outlives a reload, and keeps its pins. Until now it could show a wrong pin's name.
    displayio.release_displays()
    spi = SPI(clock, data)
    mode = 0 if select else 1  # a module with no CS pin wants SPI mode 3
    if mode and spi.try_lock():
        # It counts every edge from its reset on, so the clock goes to its idle level before that.
        spi.configure(baudrate=hertz, polarity=1, phase=1)
        spi.unlock()
    return spi, FourWire(
        spi,
        command=command,
        chip_select=select,
        reset=wiring.optional_pin("DISPLAY_RESET"),
        baudrate=hertz,
        polarity=mode,
        phase=mode,
    )


def _driver(panel: Panel) -> "Any":
    try:
        library: Any = __import__(panel.driver)
        if panel.controller == "ST7789":
            library._INIT_SEQUENCE = _ST7789_START_UP
        return getattr(library, panel.controller)
    except MemoryError:
        raise
    except Exception as error:  # missing, compiled for another version, or written for one
        print(repr(error))
        raise WiringError(
            f"The library {panel.driver} is missing, damaged or too old. Run clown install again,"
            " or replace every copy of it with the one in Adafruit's bundle."
        )


def _has_pwm(pin: Pin) -> bool:
    try:
        from pwmio import PWMOut

        PWMOut(pin, frequency=_BACKLIGHT_HERTZ).deinit()
    except PIN_ERRORS + (ImportError,):
        return False
    return True
