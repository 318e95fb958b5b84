"""An ST7789 on SPI, through Adafruit's driver."""

import time

import displayio
import supervisor
from busdisplay import BusDisplay
from busio import SPI
from fourwire import FourWire
from microcontroller import Pin

from ..wiring import PIN_ERRORS, Wiring, WiringError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_RESET, _RESET_MS = 0x01, 120
# The driver's own sequence waits 1.2 s. This one has the data sheet's delay, with some to spare.
_START_UP = (
    b"\x11\x80\x0a"  # wake up, and wait 10 ms
    b"\x3a\x81\x55\x00"  # 16 bits a pixel
    b"\x36\x81\xc0\x00\x21\x80\x00"  # way up and colours, which only newer drivers add themselves
    b"\x13\x80\x00"  # use the whole screen
    b"\x29\x80\x00"  # show it
)
_BACKLIGHT_HERTZ = 50_000  # the firmware's


class WiredDisplay:
    def __init__(self, wiring: Wiring, rotation: int) -> None:
        self._wiring = wiring
        self._rotation = rotation
        displayio.release_displays()  # a display outlives a reload, and keeps its pins
        # Until a display uses the bus, the collector would not see this there, and would close it.
        self._spi = SPI(wiring.pin("DISPLAY_SCK"), wiring.pin("DISPLAY_MOSI"))
        self._bus = FourWire(
            self._spi,
            command=wiring.pin("DISPLAY_DC"),
            chip_select=wiring.optional_pin("DISPLAY_CS"),
            reset=wiring.optional_pin("DISPLAY_RESET"),
            baudrate=1000 * wiring.number("DISPLAY_KHZ", 24_000, 1000, 80_000),
        )
        self._backlight = wiring.optional_pin("DISPLAY_BACKLIGHT")
        time.sleep(0.005)  # after the reset pin, it takes no command for so long
        self._bus.send(_RESET, b"")
        self._reset_at = supervisor.ticks_ms()

    def open(self) -> tuple[BusDisplay, bool]:
        wiring, driver = self._wiring, _driver()
        dims = self._backlight is not None and _has_pwm(self._backlight)
        waited = (supervisor.ticks_ms() - self._reset_at) % 2**29
        time.sleep(max(_RESET_MS + 1 - waited, 0) / 1000)
        display = driver(
            self._bus,
            width=wiring.number("DISPLAY_WIDTH", 240, 1, 320),
            height=wiring.number("DISPLAY_HEIGHT", 240, 1, 320),
            rowstart=wiring.number("DISPLAY_ROWSTART", 0, 0, 320),
            colstart=wiring.number("DISPLAY_COLSTART", 0, 0, 320),
            rotation=self._rotation,
            backlight_pin=self._backlight,
            brightness=0,  # until there is a picture
            auto_refresh=False,
        )
        return display, dims


def _driver() -> "Any":
    try:
        import adafruit_st7789

        adafruit_st7789._INIT_SEQUENCE = _START_UP
        return adafruit_st7789.ST7789
    except MemoryError:
        raise
    except Exception as error:  # missing, compiled for another version, or written for one
        print(repr(error))
        raise WiringError(
            "The library adafruit_st7789 is missing, damaged or too old. Run clown install again,"
            " or replace every copy of it with the one in Adafruit's bundle."
        )


def _has_pwm(pin: Pin) -> bool:
    try:
        from pwmio import PWMOut

        PWMOut(pin, frequency=_BACKLIGHT_HERTZ).deinit()
    except PIN_ERRORS + (ImportError,):
        return False
    return True
