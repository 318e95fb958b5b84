"""The board's one voice, on the PC's speakers."""

import functools

import numpy as np

from .sdl import pygame, trying_a_driver

_SAMPLE_RATE = 22050
_LOUDEST = np.iinfo(np.int16).max
_FADE_IN_MS, _FADE_OUT_MS = 4, 8  # A sudden start or stop would click.


class Loudspeaker:
    """It stays silent where the PC has no sound device."""

    def __init__(self) -> None:
        self._playing = (0, 0)
        with trying_a_driver():
            pygame.mixer.init(_SAMPLE_RATE, size=-16, channels=1, buffer=256, allowedchanges=0)

    def sound(self, hertz: int, loudness: int) -> None:
        """Hold a tone until the next call. 0 hertz is silence."""
        if pygame.mixer.get_init() and (hertz, loudness) != self._playing:
            self._playing = hertz, loudness
            pygame.mixer.fadeout(_FADE_OUT_MS)
            if hertz:
                tone = pygame.mixer.Sound(buffer=_one_second_of(hertz, loudness))
                tone.play(loops=-1, fade_ms=_FADE_IN_MS)


@functools.lru_cache(maxsize=64)
def _one_second_of(hertz: int, loudness: int) -> bytes:
    """Return the samples of a square wave with its edges rounded off."""
    wave = np.tanh(2 * np.sin(2 * np.pi * hertz * np.arange(_SAMPLE_RATE) / _SAMPLE_RATE))
    return bytes((wave * min(loudness, _LOUDEST)).astype(np.int16).tobytes())
