from .chip import Pin, claim, world


class Pull:
    UP, DOWN = "up", "down"


class DigitalInOut:
    def __init__(self, pin: Pin) -> None:
        self._pin = claim(pin)
        self.names = pin.names
        self._output = False
        self._pull: str | None = None

    def deinit(self) -> None:
        self._pin.in_use = False

    def switch_to_input(self, pull: str | None = None) -> None:
        self._output, self._pull = False, pull

    def switch_to_output(self, value: bool = False) -> None:
        self._output = True
        self.value = value

    @property
    def value(self) -> bool:
        if self._output:
            return world.levels.get(self.names[0], False)
        button, pressed_level = world.button_on(self.names)
        if button in world.held:
            return pressed_level
        if button and world.facts.get("buttons_have_resistors"):
            return not pressed_level
        return self._pull == Pull.UP

    @value.setter
    def value(self, level: bool) -> None:
        if not self._output:
            raise AttributeError("Cannot set value when direction is input.")
        for name in self.names:
            world.levels[name] = bool(level)
