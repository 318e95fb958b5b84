"""What is connected where: the board's profile, under a kit, under settings.toml."""

import os

from micropython import const

from . import NO_SUCH_FILE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, TypeVar

    from microcontroller import Pin

    Part = TypeVar("Part")

_KEYS = """
KIT BUTTON_A BUTTON_B BUTTON_UP BUTTON_DOWN BUTTON_LEFT BUTTON_RIGHT BUTTON_START BUTTON_SELECT
LABELS SHIFT_REGISTER SHIFT_BUTTONS STICK SPEAKER SPEAKER_ENABLE NEOPIXEL NEOPIXEL_COUNT
NEOPIXEL_POWER NEOPIXEL_KEYS RGB_LED BATTERY BATTERY_DIVIDER BATTERY_LOW DISPLAY_CONTROLLER
DISPLAY_SCK DISPLAY_MOSI DISPLAY_DC DISPLAY_CS DISPLAY_SCL DISPLAY_SDA DISPLAY_ADDRESS
DISPLAY_RESET DISPLAY_BACKLIGHT DISPLAY_POWER DISPLAY_WIDTH DISPLAY_HEIGHT DISPLAY_ROTATION
DISPLAY_ROWSTART DISPLAY_COLSTART DISPLAY_BGR DISPLAY_INVERT DISPLAY_KHZ DISPLAY_DIMS
"""
KEYS = _KEYS.split()
# In the order in which the speed game hands them out.
BUTTONS = ("A", "B", "LEFT", "RIGHT", "UP", "DOWN", "SELECT", "START")
SCAN_SECONDS = 0.005
_ON = const(("ON", "1", "TRUE", "YES"))
_OFF = const(("OFF", "0", "FALSE", "NO"))
_LEVEL_WORDS = const(("ACTIVE", "HIGH", "LOW", "PULLED"))
_FILE_SIZE = const(6)  # The size has this place in what os.stat returns.


class WiringError(Exception):
    """A part cannot be opened. The text tells the owner what to set."""


class Wiring:
    """The value of each wiring key: `typed` by the owner, or `inherited` from a profile or kit.

    It imports no firmware, so that the installer can ask it what a drive will need.
    """

    def __init__(
        self, board: "Any", settings: dict[str, str], problems: list[str], root: str = ""
    ) -> None:
        """Take the keys that are about wiring out of `settings`."""
        self.board, self.problems = board, problems
        self._users: list[tuple[Pin, str]] = []
        self.typed = {key: settings.pop(key) for key in list(settings) if key in KEYS}
        self.inherited = _read(f"{root}/hardware/boards/{board.board_id}.toml")
        self.has_profile = bool(self.inherited)
        self.kit = self.inherited.pop("KIT", "NONE").lower()
        self.kit_is_named = False
        kits = root + "/hardware/kits"
        if "KIT" in self.typed:
            from .kit_names import choose_kit

            if named := choose_kit(self.typed.pop("KIT"), kits, problems):
                self.kit, self.kit_is_named = named, True
        kit = self._read_kit(kits)
        if not self.kit_is_named:
            kit.pop("DISPLAY_KHZ", "")  # The display may be on loose wires, which carry less.
        if self.typed or self.kit_is_named:
            from .overrides import lay_over

            lay_over(self.inherited, kit, self.typed, self.kit_is_named, self.find)
        else:
            self.inherited.update(kit)

    def lacks_button_a(self) -> bool:
        """Tell whether nothing names button A, not even as "none", so that it must be learned."""
        is_named = self._text("BUTTON_A") is not None or "SHIFT_REGISTER" in self.typed
        return not (self.has_profile or is_named)

    def words(self, key: str) -> list[str]:
        """Return the words of a key's value. There are none if it is unset or "none"."""
        return [] if self.removed(key) else (self._text(key) or "").replace(",", " ").split()

    def removed(self, key: str) -> bool:
        return self._text(key) == "NONE"

    def number(self, key: str, default: int, least: int, most: int) -> int:
        text = self._text(key)
        if text is None:
            return default
        if text.isdigit() and least <= int(text) <= most:
            return int(text)
        self.complain(key, f"{least} to {most}")
        return default

    def switch(self, key: str, default: bool) -> bool:
        text = self._text(key)
        if text is None:
            return default
        if text in _ON or text in _OFF:
            return text in _ON
        self.complain(key, "off, on")
        return default

    def complain(self, key: str, allowed: str) -> None:
        self.problems.append(f"CLOWN_{key} is wrong. Allowed: {allowed}.")

    def pin_names(self, key: str) -> list[str]:
        """Return a key's words, without those that tell a pin's level."""
        return [word for word in self.words(key) if word not in _LEVEL_WORDS]

    def pins(self, key: str, count: int) -> "list[Pin]":
        names = self.pin_names(key)
        if len(names) != count:
            raise WiringError(f"Set CLOWN_{key} in settings.toml to {count} pin name(s).")
        return [self.claim(key, name) for name in names]

    def pin(self, key: str) -> "Pin":
        return self.pins(key, 1)[0]

    def optional_pin(self, key: str) -> "Pin | None":
        return self.pin(key) if self.words(key) else None

    def open(self, key: str, opener: "Callable[[Wiring, str], Part]") -> "Part | None":
        """Return the part under this key. If it has none, or a faulty one, return None."""
        try:
            return opener(self, key) if self.words(key) else None
        except PIN_ERRORS as error:
            self.problems.append(explain(key, error))
            return None

    def claim(self, key: str, name: str) -> "Pin":
        """Return the pin of that name, and refuse it to any later key."""
        pin = self.find(name)
        if pin is None:
            key = key if key in self.typed or self.kit == "none" else "KIT"
            raise WiringError(f"CLOWN_{key}: this board has no pin {name}. Name one of dir(board).")
        for used, user in self._users:
            if used is pin:
                raise WiringError(f"CLOWN_{key}: pin {name} is in use by CLOWN_{user}. Change one.")
        self._users.append((pin, key))
        return pin

    def find(self, name: str) -> "Pin | None":
        pin = getattr(self.board, name.split(".")[-1], None)  # "board.GP2" is fine too
        return pin if type(pin).__name__ == "Pin" else None

    def _text(self, key: str) -> str | None:
        return self.typed.get(key, self.inherited.get(key))

    def _read_kit(self, folder: str) -> dict[str, str]:
        if self.kit == "none":
            return {}
        if values := _read(f"{folder}/{self.kit}.toml"):
            return values
        raise WiringError(f"The kit {self.kit} is not on this drive. Run clown install again.")


# The firmware raises the others for a pin that is taken or cannot do the job.
PIN_ERRORS = (WiringError, ValueError, RuntimeError, OSError)


def explain(key: str, error: Exception) -> str:
    """Say why the part under this key could not be opened."""
    if isinstance(error, WiringError):
        return str(error)
    return f"CLOWN_{key}: {error}. Name another pin in settings.toml."


def read_settings(problems: list[str]) -> dict[str, str] | None:
    """Read settings.toml. A new board's is empty, and then the reader is not even loaded."""
    for path in ("/settings.toml", "/settings.toml.txt"):
        try:
            if not os.stat(path)[_FILE_SIZE]:
                continue
        except OSError as error:
            if error.errno == NO_SUCH_FILE:
                continue
        from .settings_file import read_typed

        return read_typed(problems)
    return {}


def _read(path: str) -> dict[str, str]:
    """Read a profile or a kit. These are tidy, and so need not wait for the forgiving reader."""
    try:
        with open(path, "rb") as file:
            lines = file.read().decode().upper().split("\n")
    except OSError:
        return {}
    pairs = [line.partition("=") for line in lines if line.startswith("CLOWN_")]
    return {
        key[len("CLOWN_") :].strip(): value.split("#")[0].strip(' "\r') for key, _, value in pairs
    }
