"""Presses a handheld's buttons, and reads from its timeline how quickly it answered."""

from dataclasses import dataclass, field

import numpy as np

from .. import ClownError
from ..emulator.emulator import Emulator
from ..script.player import LONG_HOLD_MS, Player
from ..script.status import Status
from ..script.tour import GAMES

_HOLD_MS = 3000  # a hold acts after so long
_HAND_MS = 4500  # by then the hand is pointing
_WATCH_MS = 3600  # two rounds of idle life
_FINE_MS, _GLANCE_MS = 20, 100
_ARRIVAL_MS = 1500  # of the title's visitor
_LOOK_MS = 150  # before a press, so that what it changes is its own doing
_TRICK_MS = 500  # After a press in the circus, so much is filmed.
_LARGE_SHARE = 1 / 3  # An update is large if it has this share of the largest one's pixels.
_LONGEST_MS = 2500  # a screen that has not rested by then keeps moving by itself


@dataclass
class Readings:
    """In milliseconds, but for the last two."""

    first_pictures: list[float] = field(default_factory=list)
    title_answers: list[float] = field(default_factory=list)
    first_pixels: list[float] = field(default_factory=list)
    screen_changes: dict[str, float] = field(default_factory=dict)
    steps: dict[str, float] = field(default_factory=dict)
    frames: list[float] = field(default_factory=list)
    lost_presses: int = 0
    awake: list[float] = field(default_factory=list)


class Stopwatch:
    """It measures from the emulator's first power-on."""

    def __init__(self, handheld: Emulator, readings: Readings) -> None:
        self.player = Player(handheld, glance_ms=_GLANCE_MS)
        self._handheld, self._readings = handheld, readings

    def boot(self) -> None:
        Player(self._handheld, glance_ms=_FINE_MS).until_asked()
        self._readings.title_answers.append(self._handheld.now_ms)
        if (first_picture := self._handheld.timeline.first_picture) is None:
            raise ClownError("the title asks its question on a dark screen")
        self._readings.first_pictures.append(first_picture)

    def change_screen(self, button: str, screen: str, *, hold: bool = False) -> None:
        name = f"{self._handheld.status()['screen']} to {screen}"
        pressed = self._look()
        if hold:
            self._handheld.press(button, LONG_HOLD_MS)
            pressed += _HOLD_MS
        else:
            self._press(button)
        self.player.until(lambda status: status["screen"] == screen)
        # A button that acts on release dips first, which is no change of screen.
        began = max(pressed, self._handheld.now_ms - _GLANCE_MS)
        complete = self._complete(began, is_game=screen in GAMES)
        _keep_worst(self._readings.screen_changes, name, complete - pressed)
        self.player.until_asked()

    def browse(self, forth: str, back: str, steps: int) -> None:
        """Slowly forth and quickly back. The picture then tells how many presses were lost."""
        handheld, readings = self._handheld, self._readings
        menu, pictures = handheld.status()["screen"], []
        handheld.wait(_ARRIVAL_MS)
        for _ in range(steps):
            pressed = self._look()
            pictures.append(handheld.timeline.screen.copy())
            self._press(forth)
            _keep_worst(readings.steps, menu, self._complete(pressed) - pressed)
        pictures.append(handheld.timeline.screen.copy())
        for _ in range(steps):
            handheld.press(back)
        self._settle(handheld.now_ms)
        lost = int(np.argmin([(handheld.timeline.screen != seen).sum() for seen in pictures]))
        readings.lost_presses += lost
        for _ in range(lost):
            self.player.press(back)

    def answer(self, status: Status) -> Status:
        """Film from the end of the question: what stirs while one waits is no motion."""
        pressed = self._look()
        status = self.player.answer(status)
        self._note_first_pixel(pressed)
        start = max(pressed, self.player.answered_ms - _GLANCE_MS)
        self._readings.frames += self._handheld.timeline.frames(start, self._handheld.now_ms)
        return status

    def perform(self) -> None:
        """Press A in an act of the circus, which asks all the time, and film what follows."""
        pressed = self._look()
        self._press("A")
        self._handheld.wait(_TRICK_MS)
        self._readings.frames += self._handheld.timeline.frames(pressed, self._handheld.now_ms)

    def dawdle(self) -> None:
        self._handheld.wait(_HAND_MS + _WATCH_MS)
        now = self._handheld.now_ms
        self._readings.awake.append(self._handheld.timeline.awake(now - _WATCH_MS, now))

    def _look(self) -> int:
        """A little longer each time, so that presses fall on every phase of the key scan."""
        self._handheld.wait(_LOOK_MS + 7 * len(self._readings.first_pixels) % 40)
        return self._handheld.now_ms

    def _press(self, button: str) -> None:
        pressed = self._handheld.now_ms
        self._handheld.press(button)
        self.player.until(lambda _: self._handheld.timeline.first_change(pressed))
        self._note_first_pixel(pressed)

    def _note_first_pixel(self, pressed: int) -> None:
        changed = self._handheld.timeline.first_change(pressed) or self._handheld.now_ms
        self._readings.first_pixels.append(changed - pressed)

    def _complete(self, pressed: int, *, is_game: bool = False) -> float:
        """A screen that goes on moving, as a game does, is complete with its last large update."""
        settled = self._settle(pressed)
        if settled and not is_game:
            return settled
        sizes = {
            update.end: sum(change.pixels for change in update.changes)
            for update in self._handheld.timeline.updates
            if update.end > pressed
        }
        large = _LARGE_SHARE * max(sizes.values())
        return max(end for end, size in sizes.items() if size >= large)

    def _settle(self, since: int) -> float | None:
        handheld = self._handheld
        while handheld.now_ms < since + _LONGEST_MS:
            if settled := handheld.timeline.settled(since, handheld.now_ms):
                return settled
            handheld.wait(_FINE_MS)
        return None


def _keep_worst(times: dict[str, float], name: str, milliseconds: float) -> None:
    times[name] = max(times.get(name, 0), milliseconds)
