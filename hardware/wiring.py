"""What is connected where: the board's profile, overridden by settings.toml."""

import board
from microcontroller import Pin

from . import settings_file

KEYS = (
    " BUTTON_A BUTTON_B BUTTON_UP BUTTON_DOWN BUTTON_LEFT BUTTON_RIGHT BUTTON_START BUTTON_SELECT"
    " LABELS SHIFT_REGISTER SHIFT_BUTTONS STICK SPEAKER SPEAKER_ENABLE"
    " NEOPIXEL NEOPIXEL_COUNT NEOPIXEL_POWER RGB_LED BATTERY BATTERY_DIVIDER BATTERY_LOW"
    " DISPLAY_SCK DISPLAY_MOSI DISPLAY_DC DISPLAY_CS DISPLAY_RESET DISPLAY_BACKLIGHT DISPLAY_WIDTH"
    " DISPLAY_HEIGHT DISPLAY_ROTATION DISPLAY_ROWSTART DISPLAY_COLSTART DISPLAY_KHZ DISPLAY_DIMS "
)


class WiringError(Exception):
    """Its text tells the owner what to set."""


class Wiring:
    def __init__(self, settings: dict[str, str], problems: list[str]) -> None:
        """Takes the keys that are about wiring out of `settings`."""
        self.problems = problems
        self._values = settings_file.read(f"/hardware/boards/{board.board_id}.toml", problems) or {}
        self._users: list[tuple[Pin, str]] = []
        for key in list(settings):
            if f" {key} " in KEYS:
                self._values[key] = settings.pop(key)

    def words(self, key: str) -> list[str]:
        return [] if self.removed(key) else self._values.get(key, "").replace(",", " ").split()

    def removed(self, key: str) -> bool:
        return self._values.get(key) == "NONE"

    def number(self, key: str, default: int, least: int, most: int) -> int:
        text = self._values.get(key, str(default))
        if text.isdigit() and len(text) < 6 and least <= int(text) <= most:
            return int(text)
        self.problems.append(f"CLOWN_{key} is wrong. Allowed: {least} to {most}.")
        return default

    def pins(self, key: str, count: int) -> list[Pin]:
        names = self.words(key)
        if len(names) != count:
            raise WiringError(f"Set CLOWN_{key} in settings.toml to {count} pin name(s).")
        return [self.claim(key, name) for name in names]

    def pin(self, key: str) -> Pin:
        return self.pins(key, 1)[0]

    def optional_pin(self, key: str) -> Pin | None:
        return self.pin(key) if self.words(key) else None

    def claim(self, key: str, name: str) -> Pin:
        pin = getattr(board, name.split(".")[-1], None)  # "board.GP2" is fine too
        if not isinstance(pin, Pin):
            raise WiringError(f"CLOWN_{key}: this board has no pin {name}. Name one of dir(board).")
        for used, user in self._users:
            if used is pin:
                raise WiringError(f"CLOWN_{key}: pin {name} is in use by CLOWN_{user}. Change one.")
        self._users.append((pin, key))
        return pin


# The firmware raises the last three for a pin that is taken or cannot do the job.
PIN_ERRORS = (WiringError, ValueError, RuntimeError, OSError)


def explain(key: str, error: Exception) -> str:
    if isinstance(error, WiringError):
        return str(error)
    return f"CLOWN_{key}: {error}. Name another pin in settings.toml."
