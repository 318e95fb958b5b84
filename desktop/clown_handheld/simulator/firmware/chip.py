"""Joins the stand-ins to their world, and keeps track of the pins."""

from .world import World

world: World  # the host sets it before it imports any stand-in


class Pin:
    def __init__(self, names: list[str]) -> None:
        self.names = names
        self.in_use = False


def claim(pin: Pin) -> Pin:
    if not isinstance(pin, Pin):
        raise TypeError("pin must be of type Pin")
    if pin.in_use:
        raise ValueError(pin.names[0] + " in use")
    pin.in_use = True
    return pin


def whole(name: str, value: int, least: int, most: int) -> int:
    """The firmware's usual check of an argument."""
    if not isinstance(value, int):
        raise TypeError(name + " must be of type int")
    if not least <= value <= most:
        raise ValueError(f"{name} must be {least}-{most}")
    return value
