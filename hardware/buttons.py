"""Buttons on pins, behind a shift register or as an analogue stick, all known by name."""

import keypad
from analogio import AnalogIn

from .wiring import PIN_ERRORS, Wiring, WiringError, explain

NAMES = ("A", "B", "LEFT", "RIGHT", "UP", "DOWN", "SELECT", "START")

_SCAN_SECONDS = 0.005
_SETTLE_MS = 30  # a contact that closes again this soon was only bouncing
_TICKS_MASK = 2**29 - 1
_STICK_CENTRE, _STICK_PUSHED, _STICK_LET_GO = 32768, 17500, 12000


class Buttons:
    """`names` lists the buttons that there are, and `labels` what is printed on them."""

    def __init__(self, wiring: Wiring) -> None:
        self._event = keypad.Event()
        self._scanners: list[tuple[keypad.Keys | keypad.ShiftRegisterKeys, list[str]]] = []
        self._axes: list[tuple[AnalogIn, str, int]] = []
        found = []
        for key in ["SHIFT_REGISTER", "STICK"] + ["BUTTON_" + name for name in NAMES]:
            try:
                found += self._open(wiring, key) if wiring.words(key) else []
            except PIN_ERRORS as error:
                wiring.problems.append(explain(key, error))
        self.names = [n for n in NAMES if n in found and not wiring.removed("BUTTON_" + n)]
        self.labels = _labels(wiring)
        self._closed = {name: False for name in self.names}  # noqa: C420
        self._changed_at = {name: -_SETTLE_MS for name in self.names}  # noqa: C420
        self._now = 0

    def poll(self, now: int) -> str | None:
        """The next button that went down, if any did. Allocates nothing."""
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
        return None

    def is_down(self, name: str) -> bool:
        return self._closed[name] or not self._settled(name, self._now)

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
        return (when - self._changed_at[name] + _SETTLE_MS) & _TICKS_MASK >= 2 * _SETTLE_MS

    def _open(self, wiring: Wiring, key: str) -> list[str]:
        scanner: keypad.Keys | keypad.ShiftRegisterKeys
        if key == "STICK":
            x, y = (AnalogIn(pin) for pin in wiring.pins(key, 2))
            self._axes = [(x, "LEFT", -1), (x, "RIGHT", 1), (y, "UP", -1), (y, "DOWN", 1)]
            return [name for _, name, _ in self._axes]
        if key == "SHIFT_REGISTER":
            names = wiring.words("SHIFT_BUTTONS")
            if not names or any(name not in NAMES and name != "-" for name in names):
                raise WiringError(f"CLOWN_SHIFT_BUTTONS is wrong. Allowed: {' '.join(NAMES)} -")
            clock, data, latch = wiring.pins(key, 3)
            scanner = keypad.ShiftRegisterKeys(
                clock=clock,
                data=data,
                latch=latch,
                key_count=len(names),
                value_when_pressed=True,
                interval=_SCAN_SECONDS,
            )
        else:
            words = wiring.words(key)
            pins = [wiring.claim(key, word) for word in words if word != "HIGH"]
            names = [key[len("BUTTON_") :]] * len(pins)
            scanner = keypad.Keys(pins, value_when_pressed="HIGH" in words, interval=_SCAN_SECONDS)
        self._scanners.append((scanner, names))
        return names


def _labels(wiring: Wiring) -> dict[str, str]:
    labels = {}
    for word in wiring.words("LABELS"):
        name, _, label = word.partition(":")
        if name in NAMES and label:
            labels[name] = label
        else:
            wiring.problems.append('CLOWN_LABELS is wrong. Allowed: pairs like "A:1 START:X".')
    return labels
