"""Watches pins, as inputs only, until one of them behaves like a button that was pressed.

Nothing says which way a button is wired, or whether it has a resistor of its own. So each pin is
read with its pull-up and with its pull-down in turn. Under at least one of the two, a press changes
the level and the release brings it back.
"""

from digitalio import DigitalInOut, Pull
from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from microcontroller import Pin

_SETTLE_MS = const(10)  # A button with a capacitor needs so long after a change of pull.
# How long a pin must rest before its level counts as the released one. A button that was held
# from the start looks like one that is wired the other way, so the rarer cases must rest longer.
_REST_MS = const(1000)
_REST_IF_CHANGED_MS = const(5000)


class _Trace:
    """The levels of one pin under one pull."""

    def __init__(self, level: bool) -> None:
        self.first = self.level = level
        self.edges = self._rested_ms = self._pulse_ms = 0

    def note(self, level: bool, elapsed: int) -> None:
        self._rested_ms += elapsed
        if level != self.level:
            self.level, self._pulse_ms, self._rested_ms = level, self._rested_ms, 0
            self.edges += 1

    def has_seen_a_press(self) -> bool:
        if self.edges < 2:
            return False
        if self.level != self.first:
            return self._rested_ms >= _REST_IF_CHANGED_MS
        # Most buttons go to ground, so a low pulse need only be outlasted.
        return self._rested_ms >= (min(self._pulse_ms, _REST_MS) if self.level else _REST_MS)


class Listener:
    """After a press, `pressed` names its pin. `close` gives the pins back."""

    def __init__(self, pins: "dict[str, Pin]") -> None:
        self._inputs = {name: DigitalInOut(pin) for name, pin in pins.items()}
        # The outer key is `_pulls_up`.
        self._traces: dict[bool, dict[str, _Trace]] = {True: {}, False: {}}
        self._pulls_up = True
        self._waited_ms = 0
        self._pull()
        self.pressed = ""
        self._pressed_is_high = False

    def advance(self, elapsed: int) -> None:
        """Let time pass, and read the pins if they have settled."""
        self._waited_ms += elapsed
        if self.pressed or self._waited_ms < _SETTLE_MS:
            return
        traces = self._traces[self._pulls_up]
        for name, pin in self._inputs.items():
            if name not in traces:
                traces[name] = _Trace(pin.value)
            trace = traces[name]
            trace.note(pin.value, 2 * self._waited_ms)  # It is read every second time.
            if trace.has_seen_a_press():
                self.pressed, self._pressed_is_high = name, not trace.level
        self._pulls_up, self._waited_ms = not self._pulls_up, 0
        self._pull()

    def is_touched(self) -> bool:
        """Tell whether any pin is now at another level than at first."""
        by_pull = self._traces.values()
        return any(trace.level != trace.first for traces in by_pull for trace in traces.values())

    def is_high_when_pressed(self, name: str) -> bool:
        """Tell it by a button's own resistor. With none, it is wired as the pressed one is."""
        up, down = self._traces[True][name], self._traces[False][name]
        has_resistor = up.first == up.level == down.first == down.level
        return not up.level if has_resistor and name != self.pressed else self._pressed_is_high

    def close(self) -> None:
        for pin in self._inputs.values():
            pin.deinit()

    def _pull(self) -> None:
        for pin in self._inputs.values():
            pin.switch_to_input(Pull.UP if self._pulls_up else Pull.DOWN)
