"""A speaker on the DAC or a buzzer on any pin. A tone goes on by itself until it is stopped."""

from array import array

from digitalio import DigitalInOut
from microcontroller import Pin

_WAVE = (0, 5, 8, 9, 9, 9, 8, 5, 0, -5, -8, -9, -9, -9, -8, -5)  # a square wave, rounded off


class Dac:
    def __init__(self, pin: Pin) -> None:
        from audiocore import RawSample
        from audioio import AudioOut

        self._out = AudioOut(pin)
        self._samples = array("H", [0x8000] * len(_WAVE))
        self._wave = RawSample(self._samples)

    def tone(self, hertz: int, loudness: int) -> None:
        self._out.stop()
        if hertz:
            for index in range(len(_WAVE)):
                self._samples[index] = 0x8000 + _WAVE[index] * loudness * 36
            self._wave.sample_rate = hertz * len(_WAVE)
            self._out.play(self._wave, loop=True)


class Pwm:
    def __init__(self, pin: Pin) -> None:
        from pwmio import PWMOut

        self._out = PWMOut(pin, variable_frequency=True)

    def tone(self, hertz: int, loudness: int) -> None:
        if hertz:
            self._out.frequency = hertz
        self._out.duty_cycle = loudness * 327 if hertz else 0  # narrow pulses are quiet


class Speaker:
    def __init__(self, driver: Dac | Pwm | None, amplifier: DigitalInOut | None) -> None:
        self._driver = driver
        self._amplifier = amplifier
        self.present = driver is not None

    def tone(self, hertz: int, loudness: int) -> None:
        """Loudness goes up to 100. 0 hertz is a rest, during which the amplifier stays on."""
        if self._driver:
            self._driver.tone(hertz, loudness)
            if self._amplifier:
                self._amplifier.value = True

    def off(self) -> None:
        if self._amplifier:
            self._amplifier.value = False  # it hisses when left on
        if self._driver:
            self._driver.tone(0, 0)
