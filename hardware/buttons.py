"""Buttons on pins, behind a shift register or as an analogue stick, all known by name."""

import keypad
from micropython import const

from . import TICKS_MASK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from analogio import AnalogIn

    Scanner = tuple[keypad.Keys | keypad.ShiftRegisterKeys, list[str]]  # The list names each key.
    Axis = tuple[AnalogIn, str, int]  # It has the name and the sign of one direction.

_SETTLE_MS = const(30)  # A contact that closes again this soon was only bouncing.
_STUCK_MS = const(20_000)  # A button that is down for so long has jam in it.
_LONG_AGO = TICKS_MASK // 2  # The clock starts near its end, so this is far from the start.
_STICK_CENTRE = const(32768)
_STICK_PUSHED = const(17500)  # A push begins so far from the centre.
_STICK_LET_GO = const(12000)  # It ends so near to the centre.


class Buttons:
    """`names` lists the buttons that there are, and `labels` what is printed on them."""

    def __init__(
        self,
        names: list[str],
        labels: dict[str, str],
        scanners: "list[Scanner]",
        axes: "list[Axis]",
    ) -> None:
        self.names = names
        self.labels = labels
        self._scanners = scanners
        self._axes = axes
        self._event = keypad.Event()
        self._closed = {name: False for name in self.names}  # noqa: C420
        self._changed_at = {name: _LONG_AGO for name in self.names}  # noqa: C420
        self._now = 0

    def poll(self, now: int) -> str:
        """Return the next button that went down, or "". This allocates nothing."""
        self._now = now
        event = self._event
        for scanner, names in self._scanners:
            if scanner.events.overflowed:
                # A release may be lost, and a button that seems held could open a menu.
                scanner.events.clear()
                for name in names:
                    self._change(name, False, now)
            while scanner.events.get_into(event):
                name = names[event.key_number]
                if self._change(name, event.pressed, event.timestamp):
                    return name
        for axis, name, sign in self._axes:
            was_pushed = self._closed.get(name, False)
            threshold = _STICK_LET_GO if was_pushed else _STICK_PUSHED
            pushed = (axis.value - _STICK_CENTRE) * sign > threshold
            if pushed != was_pushed and self._change(name, pushed, now):
                return name
        return ""

    def is_down(self, name: str) -> bool:
        """Tell whether a button is held. One that is stuck does not count."""
        if not self._settled(name, self._now):
            return True
        return self._closed[name] and (self._now - self._changed_at[name]) & TICKS_MASK < _STUCK_MS

    def count_held(self) -> int:
        """Count the buttons that are held."""
        count = 0
        for name in self.names:
            count += self.is_down(name)
        return count

    def close(self) -> None:
        """Give the pins back. No button answers after this."""
        for scanner, _ in self._scanners:
            scanner.deinit()
        for axis, _, _ in self._axes:
            axis.deinit()
        self._scanners, self._axes = [], []

    def _change(self, name: str, closed: bool, when: int) -> bool:
        """Note an edge, and tell whether it begins a press."""
        if name not in self._closed:
            return False
        pressed = closed and self._settled(name, when)
        self._closed[name] = closed
        self._changed_at[name] = when
        return pressed

    def _settled(self, name: str, when: int) -> bool:
        # An edge can be stamped a little after `when`, as the scan runs in the background.
        return (when - self._changed_at[name] + _SETTLE_MS) & TICKS_MASK >= 2 * _SETTLE_MS
