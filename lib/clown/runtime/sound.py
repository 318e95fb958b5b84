"""Plays tunes a note at a time between frames, so that none blocks the loop."""

from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from hardware.speaker import Speaker

# A tune has a letter for each step: a note of three octaves, "-" to hold it or "." to rest.
_STEP_MS = const(70)
_NOTES = const("1234567cdefgabCDEFGAB")
_LOWEST_HERTZ = const((262, 294, 330, 349, 392, 440, 494))

SCALE = "cdefgabC"
ANIMALS = ("5-c-e-", "g-e-c-", "e.e.g-", "cgcgC-", "abC-a-", "C-g.g-")
TICK = "g"
CHOOSE = "eC"
ROLL = "5.7.6.c"
GAIN = "egC-"
WONDER = "e-f-a-"
COMFORT = "g-e-f-g-C-"
DISCARD = "e-c-"
FLICK = "5"
HONK = "2-.2--"
APPLAUSE = "B.G.A.B.F.A.G.B"
FANFARE = "c.c.e-g-e.g-C---g-C---"
TIRED = "g--e--c--5----"


class Sound:
    def __init__(self, speaker: "Speaker", settings: dict[str, str]) -> None:
        self._speaker = speaker
        self._settings = settings
        self.tune = ""
        self._loudness = 0
        self._played_ms = 0
        self._step = 0

    def volume(self) -> int:
        return 0 if self._settings["mute"] == "on" else int(self._settings["volume"])

    def play(self, tune: str) -> None:
        volume = self.volume()
        self._loudness = volume * volume  # The ear hears the square as even steps.
        self.tune, self._played_ms, self._step = tune if volume else "", 0, -1
        if volume:
            self.update(0)
        else:
            self.stop()

    def update(self, elapsed: int) -> None:
        self._played_ms += elapsed
        step = self._played_ms // _STEP_MS
        if step >= len(self.tune):
            self.stop()
        elif step != self._step and self.tune[step] != "-":
            self._speaker.tone(_hertz_of(self.tune[step]), self._loudness)
        self._step = step

    def stop(self) -> None:
        self.tune = ""
        self._speaker.off()


def _hertz_of(note: str) -> int:
    """Return a note's pitch, or 0 for a rest."""
    place, count = _NOTES.find(note), len(_LOWEST_HERTZ)
    return 0 if place < 0 else _LOWEST_HERTZ[place % count] << place // count
