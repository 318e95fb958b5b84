from .chip import Pin, claim, world


class AnalogIn:
    def __init__(self, pin: Pin) -> None:
        facts = world.facts
        x, y = facts["stick"] or ("", "")
        battery, divider = facts["battery"] or ("", 0)
        self._ends = (
            ("LEFT", "RIGHT") if x in pin.names else ("UP", "DOWN") if y in pin.names else None
        )
        self._divider = divider if battery in pin.names else 0
        named_analogue = any(name[0] == "A" and name[1:].isdigit() for name in pin.names)
        if not (self._ends or self._divider or named_analogue):
            raise ValueError("Invalid pin")
        self._pin = claim(pin)

    def deinit(self) -> None:
        self._pin.in_use = False

    @property
    def value(self) -> int:
        if self._ends:
            return 32768 + 30000 * ((self._ends[1] in world.held) - (self._ends[0] in world.held))
        return int(world.millivolts * 65535 // (3300 * self._divider)) if self._divider else 0
