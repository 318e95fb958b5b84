from .chip import Pin, claim, whole, world


class PWMOut:
    def __init__(self, pin: Pin, *, variable_frequency: bool = False) -> None:
        if any(name in world.facts["no_pwm"] for name in pin.names):
            raise ValueError("Invalid pin")
        self._heard = world.facts["speaker"] in claim(pin).names
        self._variable = variable_frequency
        self._frequency, self._duty_cycle = 500, 0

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
