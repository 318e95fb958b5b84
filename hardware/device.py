"""All that the handheld knows of the board it runs on."""

import os
import sys

import board
import displayio
import supervisor
from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Protocol

    from busdisplay import BusDisplay

    from .battery import Battery
    from .buttons import Buttons
    from .lights import Lights
    from .speaker import Speaker

    class Fingers(Protocol):
        """A touch screen. Only the window and the web page have one."""

        # Each has a finger's number, its x and y, and whether it came down.
        events: list[tuple[int, int, int, bool]]
        hides_buttons: bool


_OLED_OFF = const(0xAE)
_OLED_ON = const(0xAF)
_NOISE_BYTES = const(8)


class Device:
    """A board's display, buttons, speaker, lights and battery, opened as its wiring says."""

    settings: dict[str, str] | None  # They are as typed, or None if the file cannot be read.
    display: "BusDisplay"
    dims: bool  # The backlight can be lowered without going dark.
    is_oled: bool
    buttons: "Buttons"
    learns_buttons: bool
    speaker: "Speaker"
    lights: "Lights"
    battery: "Battery"

    def __init__(self) -> None:
        self.started = supervisor.ticks_ms()
        self.problems: list[str] = []  # Each is worth a notice.
        self.fault = ""  # This says why there can be no game.
        self.fingers: Fingers | None = getattr(board, "FINGERS", None)
        from .setup.assembly import assemble  # It leaves the heap once the toy has started.

        assemble(self)

    def backlight(self, level: float) -> None:
        """Set the screen's brightness, from 0 for dark to 1."""
        try:
            # A pin without PWM is dark at anything but full brightness.
            self.display.brightness = level if self.dims else float(level > 0)
        except RuntimeError:  # Some displays are always lit.
            pass
        if self.is_oled:  # Its brightness is only contrast, and still glows at 0.
            self.display.bus.send(_OLED_ON if level else _OLED_OFF, b"")

    def show_console(self) -> None:
        """Let the screen show what is printed, for when the game cannot draw."""
        if hasattr(self, "display"):
            self.display.root_group = displayio.CIRCUITPYTHON_TERMINAL
            self.display.auto_refresh = True
            self.backlight(1)

    def noise(self) -> bytes:
        """Return some random bytes, or none if the chip has no source of them."""
        try:
            return os.urandom(_NOISE_BYTES)
        except NotImplementedError:
            return b""

    def restart(self) -> None:
        """Run code.py again with an empty heap."""
        self.backlight(0)  # Otherwise the firmware's console would show meanwhile.
        supervisor.reload()

    def was_restarted(self) -> bool:
        return supervisor.runtime.run_reason == supervisor.RunReason.SUPERVISOR_RELOAD

    def describe(self) -> tuple[str, str]:
        """Return the board's id and the firmware's version."""
        return board.board_id, ".".join(str(part) for part in sys.implementation.version[:3])
