"""NeoPixels or a plain RGB LED."""

from digitalio import DigitalInOut

_DIMMING = 16  # at full power NeoPixels hurt the eyes


class Lights:
    def __init__(
        self,
        pixels: DigitalInOut | None,
        count: int,
        power: DigitalInOut | None,
        leds: list[DigitalInOut],
    ) -> None:
        self._pixels = pixels
        self._count = count
        self._power = power
        self._leds = leds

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
