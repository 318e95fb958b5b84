"""What is connected where: the board's profile, under a kit, under settings.toml."""

import os

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from microcontroller import Pin

KEYS = (
    " KIT BUTTON_A BUTTON_B BUTTON_UP BUTTON_DOWN BUTTON_LEFT BUTTON_RIGHT BUTTON_START"
    " BUTTON_SELECT LABELS SHIFT_REGISTER SHIFT_BUTTONS STICK SPEAKER SPEAKER_ENABLE NEOPIXEL"
    " NEOPIXEL_COUNT NEOPIXEL_POWER NEOPIXEL_KEYS RGB_LED BATTERY BATTERY_DIVIDER BATTERY_LOW"
    " DISPLAY_CONTROLLER DISPLAY_SCK DISPLAY_MOSI DISPLAY_DC DISPLAY_CS DISPLAY_SCL DISPLAY_SDA"
    " DISPLAY_ADDRESS DISPLAY_RESET DISPLAY_BACKLIGHT DISPLAY_POWER DISPLAY_WIDTH DISPLAY_HEIGHT"
    " DISPLAY_ROTATION DISPLAY_ROWSTART DISPLAY_COLSTART DISPLAY_BGR DISPLAY_INVERT DISPLAY_KHZ"
    " DISPLAY_DIMS "
)
_ON, _OFF = " ON 1 TRUE YES ", " OFF 0 FALSE NO "


class WiringError(Exception):
    """Its text tells the owner what to set."""


class Wiring:
    """It imports no firmware, so that the installer can ask it what a drive will need."""

    def __init__(
        self, board: "Any", settings: dict[str, str], problems: list[str], root: str = ""
    ) -> None:
        """Takes the keys that are about wiring out of `settings`."""
        self.board, self.problems = board, problems
        self._users: list[tuple[Pin, str]] = []
        self.typed = {key: settings.pop(key) for key in list(settings) if f" {key} " in KEYS}
        self.inherited = _read(f"{root}/hardware/boards/{board.board_id}.toml")
        self.has_profile = bool(self.inherited)
        self.kit = self.inherited.pop("KIT", "NONE").lower()
        kits = root + "/hardware/kits"
        if not self.typed:
            self.inherited.update(self._read_kit(kits))
            return
        from . import overrides

        if "KIT" in self.typed:
            self.kit = overrides.choose_kit(self.typed.pop("KIT"), kits, problems) or self.kit
        overrides.add_kit(self.inherited, self._read_kit(kits), self._find)
        overrides.make_way(self.inherited, self.typed, self._find)

    def words(self, key: str) -> list[str]:
        return [] if self.removed(key) else (self._text(key) or "").replace(",", " ").split()

    def removed(self, key: str) -> bool:
        return self._text(key) == "NONE"

    def number(self, key: str, default: int, least: int, most: int) -> int:
        text = self._text(key)
        if text is None:
            return default
        if text.isdigit() and len(text) < 6 and least <= int(text) <= most:
            return int(text)
        self.complain(key, f"{least} to {most}")
        return default

    def switch(self, key: str, default: bool) -> bool:
        text = self._text(key)
        if text is None:
            return default
        if f" {text} " in _ON or f" {text} " in _OFF:
            return f" {text} " in _ON
        self.complain(key, "off, on")
        return default

    def complain(self, key: str, allowed: str) -> None:
        self.problems.append(f"CLOWN_{key} is wrong. Allowed: {allowed}.")

    def pin_names(self, key: str) -> list[str]:
        """Without the words that tell a pin's level."""
        return [word for word in self.words(key) if word not in ("ACTIVE", "HIGH", "LOW", "PULLED")]

    def pins(self, key: str, count: int) -> "list[Pin]":
        names = self.pin_names(key)
        if len(names) != count:
            raise WiringError(f"Set CLOWN_{key} in settings.toml to {count} pin name(s).")
        return [self.claim(key, name) for name in names]

    def pin(self, key: str) -> "Pin":
        return self.pins(key, 1)[0]

    def optional_pin(self, key: str) -> "Pin | None":
        return self.pin(key) if self.words(key) else None

    def claim(self, key: str, name: str) -> "Pin":
        pin = self._find(name)
        if pin is None:
            key = key if key in self.typed or self.kit == "none" else "KIT"
            raise WiringError(f"CLOWN_{key}: this board has no pin {name}. Name one of dir(board).")
        for used, user in self._users:
            if used is pin:
                raise WiringError(f"CLOWN_{key}: pin {name} is in use by CLOWN_{user}. Change one.")
        self._users.append((pin, key))
        return pin

    def _text(self, key: str) -> str | None:
        return self.typed.get(key, self.inherited.get(key))

    def _read_kit(self, folder: str) -> dict[str, str]:
        if self.kit == "none":
            return {}
        if values := _read(f"{folder}/{self.kit}.toml"):
            return values
        raise WiringError(f"The kit {self.kit} is not on this drive. Run clown install again.")

    def _find(self, name: str) -> "Pin | None":
        pin = getattr(self.board, name.split(".")[-1], None)  # "board.GP2" is fine too
        return pin if type(pin).__name__ == "Pin" else None


# The firmware raises the last three for a pin that is taken or cannot do the job.
PIN_ERRORS = (WiringError, ValueError, RuntimeError, OSError)


def explain(key: str, error: Exception) -> str:
    if isinstance(error, WiringError):
        return str(error)
    return f"CLOWN_{key}: {error}. Name another pin in settings.toml."


def read_settings(problems: list[str]) -> dict[str, str] | None:
    """A new board's file is empty, and then the reader need not be loaded."""
    for path in ("/settings.toml", "/settings.toml.txt"):
        try:
            if not os.stat(path)[6]:
                continue
        except OSError as error:
            if error.errno == 2:  # no such file
                continue
        from .settings_file import read_typed

        return read_typed(problems)
    return {}


def _read(path: str) -> dict[str, str]:
    """A profile or a kit. These are tidy, and so need not wait for the forgiving reader."""
    try:
        with open(path, "rb") as file:
            lines = file.read().decode().upper().split("\n")
    except OSError:
        return {}
    pairs = [line[6:].partition("=") for line in lines if line.startswith("CLOWN_")]
    return {key.strip(): value.split("#")[0].strip(' "\r') for key, _, value in pairs}
