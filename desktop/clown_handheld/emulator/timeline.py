"""When a handheld slept and drew, and what the eye makes of it. Times are ms since power-on."""

from bisect import bisect_left, bisect_right
from dataclasses import dataclass, field
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

Pixels = NDArray[np.uint16]  # rows of RGB565

REST_MS = 100  # so much sleep with no change is a pause that the program chose
_QUIET_MS = 25  # a bus that is silent for so long has finished an update
_STANDSTILL_MS = 500  # so long with no change ends a motion, even if the chip never slept
_FEWEST_UPDATES = 3  # in a motion
_SNAKE = 0x8157  # the purple in the corner of the firmware's console


@dataclass(frozen=True)
class Change:
    """From the first to the last pixel of a rectangle that took another colour."""

    first: float
    last: float
    pixels: int


@dataclass
class Update:
    """Rectangles that the eye takes for one picture."""

    start: float
    end: float
    changes: list[Change] = field(default_factory=list)


class Timeline:
    """A back end calls `sleep`, `draw` and `light`, each in the order of time."""

    def __init__(self, width: int, height: int) -> None:
        self.screen: Pixels = np.zeros((height, width), np.uint16)
        self.updates: list[Update] = []
        self.changes: list[Change] = []
        self._in_update = np.zeros((height, width), np.bool_)
        self._lit = False
        self._first_picture: float | None = None
        self._wakings, self._slept_by_then = [0.0], [0.0]

    def sleep(self, start: float, end: float) -> None:
        self._wakings.append(end)
        self._slept_by_then.append(self._slept_by_then[-1] + end - start)

    def draw(self, start: float, end: float, x: int, y: int, pixels: Pixels) -> None:
        """A rectangle that reached the panel row by row, at an even pace."""
        area = np.s_[y : y + pixels.shape[0], x : x + pixels.shape[1]]
        differs = self.screen[area] != pixels
        # One refresh may send a pixel twice, but never in two colours.
        repaints = (differs & self._in_update[area]).any()
        if repaints or not self.updates or self._paused(self.updates[-1].end, start):
            self._first_picture = self.first_picture
            self._in_update[:] = False
            self.updates.append(Update(start, end))
        self.updates[-1].end = end
        self.screen[area] = pixels
        self._in_update[area] |= differs  # the others may be the rest of a row, still to come
        if (places := np.flatnonzero(differs)).size:
            first, last = start + (end - start) * (places[[0, -1]] + 1) / pixels.size
            change = Change(float(first), float(last), places.size)
            self.changes.append(change)
            self.updates[-1].changes.append(change)

    def light(self, time: float, on: bool) -> None:
        """On means that the panel is awake and its backlight shines."""
        if on != self._lit:
            self._first_picture, self._lit = self.first_picture, on
            if self._first_picture is None and self._shows_picture():
                self._first_picture = time

    @property
    def first_picture(self) -> float | None:
        """When the first lit picture was complete, other than the firmware's console."""
        if self._first_picture is None and self._shows_picture():
            return self.updates[-1].end
        return self._first_picture

    def shows_console(self) -> bool:
        return _SNAKE in self.screen and bool(np.count_nonzero(self.screen) < self.screen.size / 2)

    def asleep(self, start: float, end: float) -> float:
        return self._slept_by(end) - self._slept_by(start)

    def awake(self, start: float, end: float) -> float:
        """As a share of the time."""
        return 1 - self.asleep(start, end) / (end - start)

    def frames(self, start: float, end: float) -> list[float]:
        """From the end of each update to the end of the next, within motions."""
        updates = [u for u in self.updates if u.changes and start <= u.end <= end]
        motions: list[list[float]] = [[]]
        for before, after in pairwise(updates):
            if self._rested(before.end, after.start) or after.start - before.end >= _STANDSTILL_MS:
                motions.append([])
            else:
                motions[-1].append(after.end - before.end)
        return [ms for motion in motions if len(motion) + 1 >= _FEWEST_UPDATES for ms in motion]

    def first_change(self, after: float) -> float | None:
        later = self._changes_after(after)
        return max(later[0].first, after) if later else None

    def settled(self, after: float, now: float) -> float | None:
        """The last change before the program next rested."""
        later = self._changes_after(after)
        resumptions = [change.first for change in later[1:]] + [now]
        gaps = zip((change.last for change in later), resumptions, strict=False)
        return next((last for last, resumed in gaps if self._rested(last, resumed)), None)

    def is_still(self, time: float) -> bool:
        """Whether the program had rested since the last change."""
        count = bisect_right(self.changes, time, key=lambda change: change.first)
        return not count or self._rested(self.changes[count - 1].last, time)

    def _changes_after(self, time: float) -> list[Change]:
        return self.changes[bisect_right(self.changes, time, key=lambda change: change.last) :]

    def _paused(self, start: float, end: float) -> bool:
        return end - start > _QUIET_MS or self.asleep(start, end) > 0

    def _rested(self, start: float, end: float) -> bool:
        return self.asleep(start, end) >= REST_MS

    def _slept_by(self, time: float) -> float:
        index = bisect_left(self._wakings, time, lo=1)
        if index == len(self._wakings):
            return self._slept_by_then[-1]
        if_asleep = self._slept_by_then[index] - (self._wakings[index] - time)
        return max(if_asleep, self._slept_by_then[index - 1])

    def _shows_picture(self) -> bool:
        return self._lit and bool(np.ptp(self.screen)) and not self.shows_console()
