"""Keys are scanned at intervals in the background, into a queue that can overflow."""

from .chip import Pin, claim, whole, world


class Event:
    def __init__(self) -> None:
        self.key_number, self.pressed, self.timestamp = 0, True, 0


class _Scanner:
    """Serves as its own event queue."""

    def __init__(
        self, pins: list[Pin], wires: list[tuple[str, bool]], interval: float, max_events: int
    ) -> None:
        """`wires` has each key's button, and whether the program has its polarity right."""
        self.events = self
        self._pins, self._wires = pins, wires
        self._interval = int(interval * 1e6)
        self._max_events = max_events
        self._queue: list[tuple[int, bool, int]] = []
        self._overflowed = False
        self._states = [self._read(key) for key in range(len(wires))]  # a held key gives no press
        self._next_scan = world.now + self._interval
        world.scanners.append(self)

    def deinit(self) -> None:
        world.scanners.remove(self)
        for pin in self._pins:
            pin.in_use = False

    def catch_up(self) -> None:
        """Scan once for all the scans that were due, as no button has moved since the last call."""
        if self._next_scan > world.now:
            return
        for key in range(len(self._wires)):
            if self._states[key] != self._read(key):
                self._states[key] = not self._states[key]
                if len(self._queue) < self._max_events:
                    self._queue.append((key, self._states[key], world.ticks_ms(self._next_scan)))
                else:
                    self._overflowed = True
        self._next_scan += ((world.now - self._next_scan) // self._interval + 1) * self._interval

    @property
    def overflowed(self) -> bool:
        self.catch_up()
        return self._overflowed

    def get_into(self, event: Event) -> bool:
        self.catch_up()
        if not self._queue:
            return False
        event.key_number, event.pressed, event.timestamp = self._queue.pop(0)
        return True

    def clear(self) -> None:
        self._queue.clear()
        self._overflowed = False

    def _read(self, key: int) -> bool:
        button, right_way_round = self._wires[key]
        # With the wrong polarity, the pull resistor holds the pin where the button takes it.
        return right_way_round and button in world.held


class Keys(_Scanner):
    def __init__(
        self,
        pins: list[Pin],
        *,
        value_when_pressed: bool,
        interval: float = 0.02,
        max_events: int = 64,
    ) -> None:
        wires = []
        for pin in pins:
            button, level = world.button_on(claim(pin).names)
            wires.append((button, level == value_when_pressed))
        super().__init__(pins, wires, interval, max_events)


class ShiftRegisterKeys(_Scanner):
    def __init__(
        self,
        *,
        clock: Pin,
        data: Pin,
        latch: Pin,
        key_count: int,
        value_when_pressed: bool,
        interval: float = 0.02,
        max_events: int = 64,
    ) -> None:
        register = world.facts["shift_register"] or {"pins": ("", "", ""), "buttons": []}
        wired = [
            name in claim(pin).names for name, pin in zip(register["pins"], (clock, data, latch))
        ]
        buttons = (register["buttons"] + [""] * key_count)[: whole("key_count", key_count, 1, 255)]
        right = all(wired) and value_when_pressed
        super().__init__(
            [clock, data, latch], [(button, right) for button in buttons], interval, max_events
        )
