"""The one place that reads the time."""

import supervisor
from micropython import const

from hardware import TICKS_MASK

_SHORTEST_SLEEP_MS = const(2)  # It lets the firmware do its own work, even after a late frame.


class Clock:
    """Counts milliseconds. Only differences matter, so the wrap of the ticks is harmless."""

    def __init__(self, started: int) -> None:
        self.now = started
        self.boot_ms = self.tick()
        self.frame_ms = 0  # The latest pass that drew took so long.

    def tick(self) -> int:
        """Begin a pass, and tell how long ago the last one began."""
        before, self.now = self.now, supervisor.ticks_ms()
        return (self.now - before) & TICKS_MASK

    def end_frame(self, period_ms: int) -> int:
        """Tell how long to sleep, so that this pass and the sleep take `period_ms` together."""
        self.frame_ms = (supervisor.ticks_ms() - self.now) & TICKS_MASK
        return max(period_ms - self.frame_ms, _SHORTEST_SLEEP_MS)
