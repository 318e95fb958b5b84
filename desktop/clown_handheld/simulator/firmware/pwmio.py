from .chip import Pin, claim, whole, world

_VARIABLE = 0
_running: dict[int, int] = {}  # the frequency on each GP pin that has a timer


def reserve(pin: Pin, frequency: int) -> bool:
    """Take a timer for a pin, if one is free. On an RP2, GP0, GP1, GP16 and GP17 share one."""
    if any(name in world.facts["no_pwm"] for name in pin.names):
        return False
    number = world.rp2_number(pin.names)
    if number is None:
        return True
    for other, running_at in _running.items():
        fits = other % 2 != number % 2 and running_at == frequency != _VARIABLE
        if other // 2 % 8 == number // 2 % 8 and not fits:
            return False
    _running[number] = frequency
    return True


class PWMOut:
    def __init__(self, pin: Pin, *, frequency: int = 500, variable_frequency: bool = False) -> None:
        if not pin.in_use and not reserve(pin, _VARIABLE if variable_frequency else frequency):
            raise ValueError("Invalid pin")
        self._pin = claim(pin)
        self._heard = world.facts["speaker"] in pin.names
        self._variable = variable_frequency
        self._frequency, self._duty_cycle = frequency, 0

    def deinit(self) -> None:
        self._pin.in_use = False
        if (number := world.rp2_number(self._pin.names)) is not None:
            _running.pop(number, None)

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
