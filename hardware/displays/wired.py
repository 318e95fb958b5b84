"""Opens a display that is wired to the board. The commands here are those of colour ones."""

import time

import displayio
import supervisor
from busdisplay import BusDisplay
from busio import SPI
from fourwire import FourWire
from microcontroller import Pin
from micropython import const

from .. import TICKS_MASK
from ..setup.wiring import PIN_ERRORS, Wiring
from . import Panel

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from . import Opener

_RESET = const(0x01)
_WAKE = const(0x11)
_USE_WHOLE_SCREEN = const(0x13)
_PLAIN = const(0x20)
_INVERT = const(0x21)
_SHOW = const(0x29)
_SET_MEMORY_ORDER = const(0x36)
_SET_PIXEL_FORMAT = const(0x3A)
_SWAP_RED_AND_BLUE = const(0x08)  # This is a flag in the memory order.
_SIXTEEN_BITS = const(0x55)
_HAS_DELAY = const(0x80)  # Without this flag, BusDisplay waits 10 ms after each step.

_RESET_MS = const(121)  # The data sheets ask for 120, and the first tick may be a short one.
_BACKLIGHT_HERTZ = const(50_000)  # The firmware uses this frequency.


def reset_display(wiring: Wiring) -> "Opener":
    """Reset the display, and return what opens it. Other work can fill the wait in between."""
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
            self._port, self._bus = _open_spi(wiring, panel)
        time.sleep(0.005)  # After the reset pin, it takes no command for so long.
        if not panel.controller.is_oled:
            self._backlight = wiring.optional_pin("DISPLAY_BACKLIGHT")
            self._lit_when_low = "LOW" in wiring.words("DISPLAY_BACKLIGHT")
            self._bus.send(_RESET, b"")
        self._reset_at = supervisor.ticks_ms()

    def open(self) -> tuple[BusDisplay, bool, bool]:
        panel = self._panel
        waited = (supervisor.ticks_ms() - self._reset_at) & TICKS_MASK
        time.sleep(max(_RESET_MS - waited, 0) / 1000)
        if panel.controller.is_oled:
            from .oled import open_oled

            return open_oled(self._bus, panel), True, True
        dims = self._backlight is not None and _has_pwm(self._backlight)
        display = BusDisplay(
            self._bus,
            _start_up(panel),
            width=panel.width,
            height=panel.height,
            rowstart=panel.row,
            colstart=panel.column,
            rotation=panel.rotation,
            backlight_pin=self._backlight,
            backlight_on_high=not self._lit_when_low,
            brightness=0,  # It stays dark until there is a picture.
            auto_refresh=False,
        )
        return display, dims, False


def _start_up(panel: Panel) -> bytes:
    """Return the commands that follow a reset. Voltages and gamma keep their reset values."""
    order = panel.controller.memory_order | (0 if panel.bgr else _SWAP_RED_AND_BLUE)
    return (
        _step(_WAKE, wait_ms=panel.controller.wake_ms)
        + _step(_SET_PIXEL_FORMAT, _SIXTEEN_BITS)
        + _step(_SET_MEMORY_ORDER, order)
        + _step(_INVERT if panel.invert else _PLAIN)
        + _step(_USE_WHOLE_SCREEN)
        + _step(_SHOW)
    )


def _step(command: int, *data: int, wait_ms: int = 0) -> bytes:
    return bytes((command, _HAS_DELAY | len(data)) + data + (wait_ms,))


def _open_spi(wiring: Wiring, panel: Panel) -> tuple[SPI, FourWire]:
    clock, data = wiring.pin("DISPLAY_SCK"), wiring.pin("DISPLAY_MOSI")
    command, select = wiring.pin("DISPLAY_DC"), wiring.optional_pin("DISPLAY_CS")
    # A display outlives a reload, and keeps its pins. Until now it could show a wrong pin's name.
    displayio.release_displays()
    try:
        spi = SPI(clock, data)
    except ValueError as error:
        from .bus_pins import SPI_PAIRS, refusal

        raise refusal("SCK and _MOSI", error, SPI_PAIRS)
    # A module with no CS pin needs SPI mode 3. Every ST7789 takes it, so none need be told apart.
    mode_3 = int(panel.name == "ST7789" or not select)
    if mode_3 and spi.try_lock():
        # It counts every edge from its reset on, so the clock goes to its idle level before that.
        spi.configure(baudrate=panel.hertz, polarity=1, phase=1)
        spi.unlock()
    return spi, FourWire(
        spi,
        command=command,
        chip_select=select,
        reset=wiring.optional_pin("DISPLAY_RESET"),
        baudrate=panel.hertz,
        polarity=mode_3,
        phase=mode_3,
    )


def _has_pwm(pin: Pin) -> bool:
    try:
        from pwmio import PWMOut

        PWMOut(pin, frequency=_BACKLIGHT_HERTZ).deinit()
    except PIN_ERRORS + (ImportError,):
        return False
    return True
