"""NeoPixels, which may lie under the keys, or a plain RGB LED."""

from digitalio import DigitalInOut
from micropython import const

_DIMMING = const(16)  # At full power NeoPixels hurt the eyes.
# Where each channel lies in a colour.
_RED = const(16)
_GREEN = const(8)
_BLUE = const(0)
_HALF_BRIGHT = const(0x80)


class Lights:
    def __init__(
        self,
        pixels: DigitalInOut | None,
        names: list[str],
        power: DigitalInOut | None,
        leds: list[DigitalInOut],
        lit_when_low: bool,
    ) -> None:
        """`names` has the name of the button that lies over each pixel, or ""."""
        self._pixels = pixels
        self._names = names
        self._power = power
        self._leds = leds
        self._lit_when_low = lit_when_low
        self.has_keys = any(names)

    def show(self, colour: int) -> None:
        """Light everything in one colour, given as 0xRRGGBB. 0 is off."""
        self._write([colour] * len(self._names))
        # On or off only: PWM might need the timer that already drives the backlight.
        for led, channel in zip(self._leds, (_RED, _GREEN, _BLUE)):
            led.value = bool(colour >> channel & _HALF_BRIGHT) != self._lit_when_low

    def show_keys(self, colours: dict[str, int]) -> None:
        """Light the keys of these buttons, and darken all others."""
        if self.has_keys:
            self._write([colours.get(name, 0) for name in self._names])

    def _write(self, colours: list[int]) -> None:
        if self._power:
            self._power.value = any(colours)
        if self._pixels:
            from neopixel_write import neopixel_write

            channels = (_GREEN, _RED, _BLUE)
            levels = [colour >> channel & 0xFF for colour in colours for channel in channels]
            neopixel_write(self._pixels, bytes([level // _DIMMING for level in levels]))
