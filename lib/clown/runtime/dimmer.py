"""Dims the screen when nobody presses a button, and later puts the toy to sleep."""

from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from hardware.device import Device

    from .lights import Lights

DIM_MS = const(60_000)
_SLEEP_MS = const(300_000)
_FULL_BRIGHTNESS = const(10)
_DIMMED_SHARE = const(0.25)


class Dimmer:
    def __init__(self, device: "Device", lights: "Lights", settings: dict[str, str]) -> None:
        self._device = device
        self._lights = lights
        self._settings = settings
        self._untouched_ms = 0
        self.is_dimmed = self.is_asleep = False
        self.shine()

    def shine(self) -> None:
        """Set the backlight as the parents' setting and the toy's state have it."""
        share = 0 if self.is_asleep else _DIMMED_SHARE if self.is_dimmed else 1
        self._device.backlight(share * int(self._settings["brightness"]) / _FULL_BRIGHTNESS)
        self._lights.switch(on=not self.is_asleep)

    def wake(self) -> None:
        self._untouched_ms = 0
        if self.is_dimmed:
            self.is_dimmed = self.is_asleep = False
            self.shine()

    def fell_asleep(self, elapsed: int) -> bool:
        """Let time pass with no press. Return True at the moment that the toy goes dark."""
        if self.is_asleep:
            return False
        self._untouched_ms += elapsed
        if self._untouched_ms >= (_SLEEP_MS if self.is_dimmed else DIM_MS):
            self.is_dimmed, self.is_asleep = True, self.is_dimmed
            self.shine()
        return self.is_asleep
