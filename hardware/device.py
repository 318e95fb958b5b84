"""All that the handheld knows of the board it runs on."""

import gc

import displayio
import supervisor


class Device:
    """Opens the display alone, so that a picture shows soon. `open_parts` adds the rest.

    The modules that do the opening are imported in the methods, so that they can be unloaded.
    """

    def __init__(self) -> None:
        gc.collect()  # so that what stays is not strewn among the compiler's garbage
        from . import settings_file
        from .display import open_display
        from .wiring import PIN_ERRORS, Wiring, explain

        gc.collect()
        self.started = supervisor.ticks_ms()
        self.problems: list[str] = []  # worth a notice
        self.fault = ""  # why there can be no game
        self.settings = settings_file.read("/settings.toml", self.problems)
        self._wiring: Wiring | None = Wiring(self.settings or {}, self.problems)
        try:
            self.display = open_display(self._wiring)
            self.display.auto_refresh = False  # it would draw half-changed scenes
        except PIN_ERRORS as error:
            self.fault = explain("DISPLAY_ pins", error)

    def open_parts(self) -> None:
        from . import parts
        from .chip import Chip

        wiring, self._wiring = self._wiring, None  # `del` would leave it in a board's heap
        assert wiring
        self.chip = Chip()
        self.buttons = parts.open_buttons(wiring)
        self.speaker = parts.open_speaker(wiring)
        self.lights = parts.open_lights(wiring)
        self.battery = parts.open_battery(wiring)

    def backlight(self, level: float) -> None:
        try:
            self.display.brightness = level
        except RuntimeError:  # some displays are always lit
            pass

    def show_console(self) -> None:
        """Let the screen show what is printed, for when the game cannot draw."""
        if hasattr(self, "display"):
            self.display.root_group = displayio.CIRCUITPYTHON_TERMINAL
            self.display.auto_refresh = True
            self.backlight(1)
