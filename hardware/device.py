"""All that the handheld knows of the board it runs on."""

import displayio
import supervisor

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .wiring import Wiring


class Device:
    """The modules that do the opening are imported in here, so that they can be unloaded."""

    def __init__(self) -> None:
        from . import settings_file
        from .displays import reset_display
        from .wiring import PIN_ERRORS, Wiring, explain

        self.started = supervisor.ticks_ms()
        self.problems: list[str] = []  # worth a notice
        self.fault = ""  # why there can be no game
        self.settings = settings_file.read("/settings.toml", self.problems)
        if settings_file.read("/settings.toml.txt", []):
            self.problems.append("settings.toml.txt is ignored. Rename it to settings.toml.")
        wiring = Wiring(self.settings or {}, self.problems)
        try:
            open_display = reset_display(wiring)
            self._open_parts(wiring)  # while the display comes to itself
            self.display, self._dims = open_display()
            self.display.auto_refresh = False  # it would draw half-changed scenes
        except PIN_ERRORS as error:
            self.fault = explain("DISPLAY_ pins", error)

    def backlight(self, level: float) -> None:
        try:
            # A pin without PWM is dark at anything but full brightness.
            self.display.brightness = level if self._dims else float(level > 0)
        except RuntimeError:  # some displays are always lit
            pass

    def show_console(self) -> None:
        """Let the screen show what is printed, for when the game cannot draw."""
        if hasattr(self, "display"):
            self.display.root_group = displayio.CIRCUITPYTHON_TERMINAL
            self.display.auto_refresh = True
            self.backlight(1)

    def _open_parts(self, wiring: "Wiring") -> None:
        from . import parts
        from .chip import Chip

        self.chip = Chip()
        self.buttons = parts.open_buttons(wiring)
        self.speaker = parts.open_speaker(wiring)
        self.lights = parts.open_lights(wiring)
        self.battery = parts.open_battery(wiring)
