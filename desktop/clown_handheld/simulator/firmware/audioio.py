from .audiocore import RawSample
from .chip import Pin, claim, whole, world


class AudioOut:
    """Plays one period of a wave over and over, which is all that the drive asks of it."""

    def __init__(self, pin: Pin) -> None:
        if not any(name in world.facts["dac"] for name in pin.names):
            raise ValueError("Invalid left_channel pin")
        self._heard = world.facts["speaker"] in claim(pin).names

    def play(self, sample: RawSample, *, loop: bool = False) -> None:
        rate = whole("sample_rate", sample.sample_rate, 1, 1_000_000)
        if loop and self._heard:
            world.hertz, world.loudness = rate // len(sample.buffer), max(sample.buffer) - 0x8000

    def stop(self) -> None:
        world.hertz = 0
