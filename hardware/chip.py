"""The microcontroller itself: naps, noise, storage, and what it is."""

import os
import sys
import time

import board
import microcontroller

try:
    import alarm

    # The RP2040's alarm counts whole seconds: too long for a child who pressed a button.
    _HAS_FINE_ALARM = sys.platform != "RP2040"
except ImportError:
    _HAS_FINE_ALARM = False

_NAP_SECONDS = 0.2
# An alarm is set by time.monotonic(), a float that after 36 hours is too coarse for a nap.
_ALARM_WORKS_UNTIL = 2**17


class Chip:
    def __init__(self) -> None:
        self.storage = getattr(microcontroller, "nvm", None)

    def nap(self) -> None:
        """Sleep for a moment on little power. The buttons are still scanned."""
        now = time.monotonic()
        if _HAS_FINE_ALARM and now < _ALARM_WORKS_UNTIL:
            try:
                wake = alarm.time.TimeAlarm(monotonic_time=now + _NAP_SECONDS)
                alarm.light_sleep_until_alarms(wake)
                return
            except ValueError:  # held up for so long that the time has passed
                pass
        time.sleep(_NAP_SECONDS)

    def noise(self) -> bytes:
        try:
            return os.urandom(8)
        except NotImplementedError:
            return b""

    def describe(self) -> tuple[str, str]:
        """The board's id and the firmware's version."""
        return board.board_id, ".".join(str(part) for part in sys.implementation.version[:3])
