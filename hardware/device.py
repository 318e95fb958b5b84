"""All that the handheld knows of the board it runs on."""

import board
import displayio
import supervisor
from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .setup.wiring import Wiring

_OLED_OFF = const(0xAE)
_OLED_ON = const(0xAF)


class Device:
    """A board's display, buttons, speaker, lights, battery and chip, opened as its wiring says.

    The code that opens them is imported inside the methods, so that it can leave the heap.
    """

    def __init__(self) -> None:
        from .displays import is_wired
        from .setup.wiring import PIN_ERRORS, Wiring, explain, read_settings

        self.started = supervisor.ticks_ms()
        self.problems: list[str] = []  # each is worth a notice
        self.fault = ""  # why there can be no game
        self.settings = read_settings(self.problems)
        try:
            wiring = Wiring(board, self.settings or {}, self.problems)
            if is_wired(wiring):
                from .displays.wired import reset_display
            else:
                from .displays.built_in import reset_display
            open_display = reset_display(wiring)
            self._open_parts(wiring)  # while the display comes to itself
            self.display, self._dims, self._is_oled = open_display()
            self.display.auto_refresh = False  # it would draw half-changed scenes
        except PIN_ERRORS as error:
            self.fault = explain("DISPLAY_ pins", error)

    def backlight(self, level: float) -> None:
        """Set the screen's brightness, from 0 for dark to 1."""
        try:
            # A pin without PWM is dark at anything but full brightness.
            self.display.brightness = level if self._dims else float(level > 0)
        except RuntimeError:  # some displays are always lit
            pass
        if self._is_oled:  # its brightness is only contrast, and still glows at 0
            self.display.bus.send(_OLED_ON if level else _OLED_OFF, b"")

    def show_console(self) -> None:
        """Let the screen show what is printed, for when the game cannot draw."""
        if hasattr(self, "display"):
            self.display.root_group = displayio.CIRCUITPYTHON_TERMINAL
            self.display.auto_refresh = True
            self.backlight(1)

    def _open_parts(self, wiring: "Wiring") -> None:
        from .chip import Chip
        from .setup import parts

        self.chip = Chip()
        self.learns_buttons = wiring.lacks_button_a()
        if self.learns_buttons:
            from .setup.pin_names import add_speaker

            add_speaker(wiring)
        self.buttons = parts.open_buttons(wiring)
        self.speaker = parts.open_speaker(wiring)
        self.lights = parts.open_lights(wiring)
        self.battery = parts.open_battery(wiring)
