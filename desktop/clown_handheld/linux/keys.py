"""What Blinka's keypad lacks: the time at which a key changed."""

import time
from collections import deque
from importlib import import_module
from typing import Any

keypad: Any = import_module("keypad")

_TICKS_PERIOD = 2**29


def ticks_ms() -> int:
    """Stand in for `supervisor.ticks_ms`."""
    return round(time.monotonic() * 1000) % _TICKS_PERIOD


class _TimedQueue(keypad.EventQueue):  # type: ignore[misc]
    """Notes the time of each event, so that a slow frame cannot make two presses look like one."""

    def __init__(self, max_events: int) -> None:
        super().__init__(max_events)
        self._times: deque[int] = deque(maxlen=max_events)

    def keypad_eventqueue_record(self, key_number: int, current: bool) -> None:
        self._times.append(ticks_ms())
        super().keypad_eventqueue_record(key_number, current)

    def get_into(self, event: Any) -> bool:
        if not super().get_into(event):
            return False
        event.timestamp = self._times.popleft() if self._times else ticks_ms()
        return True

    def clear(self) -> None:
        super().clear()
        self._times.clear()


def timed_keypad() -> Any:
    """Return Blinka's `keypad`, whose scanners from now on give their events a timestamp."""
    keypad.EventQueue = _TimedQueue
    return keypad
