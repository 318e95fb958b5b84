from .chip import Pin, claim, world


class DigitalInOut:
    def __init__(self, pin: Pin) -> None:
        self._pin = claim(pin)
        self.names = pin.names
        self._output = False

    def deinit(self) -> None:
        self._pin.in_use = False

    def switch_to_output(self, value: bool = False) -> None:
        self._output = True
        self.value = value

    @property
    def value(self) -> bool:
        return world.levels.get(self.names[0], False)

    @value.setter
    def value(self, level: bool) -> None:
        if not self._output:
            raise AttributeError("Cannot set value when direction is input.")
        for name in self.names:
            world.levels[name] = bool(level)
