"""NeoPixels or a plain RGB LED."""

from digitalio import DigitalInOut
from microcontroller import Pin

from .wiring import PIN_ERRORS, Wiring, explain

_DIMMING = 16  # at full power NeoPixels hurt the eyes


class Lights:
    def __init__(self, wiring: Wiring) -> None:
        self._pixels: DigitalInOut | None = None
        self._power: DigitalInOut | None = None
        self._leds: list[DigitalInOut] = []
        self._count = wiring.number("NEOPIXEL_COUNT", 1, 1, 60)
        for key in ("NEOPIXEL", "NEOPIXEL_POWER", "RGB_LED"):
            try:
                if wiring.words(key):
                    self._open(wiring, key)
            except PIN_ERRORS as error:
                wiring.problems.append(explain(key, error))

    def show(self, colour: int) -> None:
        """0xRRGGBB; 0 is off."""
        red, green, blue = colour >> 16, colour >> 8 & 0xFF, colour & 0xFF
        if self._power:
            self._power.value = colour != 0
        if self._pixels:
            from neopixel_write import neopixel_write

            pixel = bytes((green // _DIMMING, red // _DIMMING, blue // _DIMMING))
            neopixel_write(self._pixels, pixel * self._count)
        # On or off only: PWM might need the timer that already drives the backlight.
        for led, level in zip(self._leds, (red, green, blue)):
            led.value = level >= 0x80

    def _open(self, wiring: Wiring, key: str) -> None:
        if key == "RGB_LED":
            self._leds = [_output(pin) for pin in wiring.pins(key, 3)]
        elif key == "NEOPIXEL":
            self._pixels = _output(wiring.pin(key))
        else:
            self._power = _output(wiring.pin(key))


def _output(pin: Pin) -> DigitalInOut:
    output = DigitalInOut(pin)
    output.switch_to_output(False)
    return output
