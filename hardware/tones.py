"""The two ways to make a tone: a wave from the DAC, or pulses on any pin."""

from array import array

from microcontroller import Pin
from micropython import const

_WAVE = (0, 5, 8, 9, 9, 9, 8, 5, 0, -5, -8, -9, -9, -9, -8, -5)  # It is a rounded square.
_SILENCE = const(0x8000)
_WAVE_GAIN = const(36)  # At a loudness of 100, the wave all but fills the DAC's range.
_PULSE_GAIN = const(327)  # At that loudness, a pulse lasts for half of its period.


class Dac:
    def __init__(self, pin: Pin) -> None:
        from audiocore import RawSample
        from audioio import AudioOut

        self._out = AudioOut(pin)
        self._samples = array("H", [_SILENCE] * len(_WAVE))
        self._wave = RawSample(self._samples)

    def tone(self, hertz: int, loudness: int) -> None:
        self._out.stop()
        if hertz:
            for index in range(len(_WAVE)):
                self._samples[index] = _SILENCE + _WAVE[index] * loudness * _WAVE_GAIN
            self._wave.sample_rate = hertz * len(_WAVE)
            self._out.play(self._wave, loop=True)


class Pwm:
    def __init__(self, pin: Pin) -> None:
        from pwmio import PWMOut

        self._out = PWMOut(pin, variable_frequency=True)

    def tone(self, hertz: int, loudness: int) -> None:
        if hertz:
            self._out.frequency = hertz
        self._out.duty_cycle = loudness * _PULSE_GAIN if hertz else 0  # Narrow pulses are quiet.
