from .chip import Pin, claim, whole, world

_VARIABLE = 0
_timers: dict[int, tuple[int, int]] = {}  # the frequency of each, and a bit for each busy channel


def reserve(pin: Pin, frequency: int) -> bool:
    """On an RP2, GP0, GP1, GP16 and GP17 share one timer of two channels, and so on."""
    if any(name in world.facts["no_pwm"] for name in pin.names):
        return False
    numbers = [int(name[2:]) for name in pin.names if name[:2] == "GP" and name[2:].isdigit()]
    if not numbers:
        return True
    timer, channel = numbers[0] // 2 % 8, 1 << numbers[0] % 2
    running_at, busy = _timers.get(timer, (frequency, 0))
    if busy & channel or (busy and frequency == _VARIABLE) or frequency != running_at:
        return False
    _timers[timer] = frequency, busy | channel
    return True


class PWMOut:
    def __init__(self, pin: Pin, *, frequency: int = 500, variable_frequency: bool = False) -> None:
        self._pin, self._timers_before = pin, dict(_timers)
        if not pin.in_use and not reserve(pin, _VARIABLE if variable_frequency else frequency):
            raise ValueError("Invalid pin")
        self._heard = world.facts["speaker"] in claim(pin).names
        self._variable = variable_frequency
        self._frequency, self._duty_cycle = frequency, 0

    def deinit(self) -> None:
        """Of the latest output, which is all that the drive asks."""
        self._pin.in_use = False
        _timers.clear()
        _timers.update(self._timers_before)

    @property
    def frequency(self) -> int:
        return self._frequency

    @frequency.setter
    def frequency(self, hertz: int) -> None:
        if not self._variable:
            raise AttributeError("Invalid variable_frequency")
        self._frequency = whole("frequency", hertz, 1, 6_000_000)

    @property
    def duty_cycle(self) -> int:
        return self._duty_cycle

    @duty_cycle.setter
    def duty_cycle(self, duty: int) -> None:
        self._duty_cycle = whole("duty_cycle", duty, 0, 0xFFFF)
        if self._heard:
            world.hertz, world.loudness = self._frequency if duty else 0, duty
