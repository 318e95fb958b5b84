"""Where to find pictures in their families, and the seats' colours."""

from .play import KINDS

ROLL, YES, NO, NEXT, AGAIN, GO, FLIP, HOLD, HAND, BATTERY, HEART, CLAP, MORE, HOME = range(14)

TILES = (
    "dice",
    "cards",
    "speed",
    "dressing",
    "parents",
    "resume",
    "leave",
    "robots",
    "shake",
    "oops",
    "battery",
    "empty",
)

BUTTONS = ("", "A", "B", "X", "Y", "0", "1", "2", "START", "SELECT", "UP", "DOWN", "LEFT", "RIGHT")
LONG_PRESS = len(BUTTONS)

SEAT_COLOURS = (0xE84010, 0x2860F0, 0xFFE020, 0x10A878, 0xF070D0, 0xB8F8FF)


def animal_picture(seat: int, kind: str) -> int:
    return KINDS.index(kind) * 6 + seat
