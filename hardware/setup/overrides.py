"""Lays a kit over a board's profile, and the owner's settings over both."""

import os

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    Finder = Callable[[str], object]  # a pin by its name, or None

_IDLE_WORDS = "waveshare pimoroni pico pack inch"  # in a kit's name
_A_KIT_S_PARTS = " DISPLAY BUTTON LABELS SHIFT STICK "
# Without these there is no game, so they give way only to another display.
_VITAL = (
    " BUTTON_A DISPLAY_SCK DISPLAY_MOSI DISPLAY_DC DISPLAY_CS DISPLAY_SCL DISPLAY_SDA"
    " DISPLAY_POWER "
)
_CLAIM_NO_PIN = " SHIFT_BUTTONS NEOPIXEL_KEYS "
_OTHER_BUS = " CONTROLLER KHZ RESET BACKLIGHT WIDTH HEIGHT"


def choose_kit(typed: str, folder: str, problems: list[str]) -> str:
    """Its proper name, or "" if there is no such kit."""
    names = _kit_names(folder) + ["none"]
    for name in names:
        if _gist(name) == _gist(typed):
            return name
    problems.append(f"CLOWN_KIT is wrong. Allowed: {', '.join(names)}.")
    return ""


def add_kit(values: dict[str, str], kit: dict[str, str], find: "Finder") -> None:
    for key in list(values):
        if kit and f" {key.split('_')[0]} " in _A_KIT_S_PARTS and key != "DISPLAY_POWER":
            del values[key]
    _free_pins(values, kit, find)
    values.update(kit)


def make_way(values: dict[str, str], typed: dict[str, str], find: "Finder") -> None:
    """Drop what the owner's settings cannot be used with."""
    if "DISPLAY_SCK" in values and (_names(typed, "DISPLAY_SCL") or _names(typed, "DISPLAY_SDA")):
        _forget(values, "SCK MOSI DC CS" + _OTHER_BUS)
    if "DISPLAY_SCL" in values and _names(typed, "DISPLAY_SCK"):
        _forget(values, "SCL SDA" + _OTHER_BUS)
    _free_pins(values, typed, find)


def _free_pins(values: dict[str, str], layer: dict[str, str], find: "Finder") -> None:
    """A pin that the layer takes is dropped from the keys below it."""
    taken = [(pin, key) for key in layer for word in _names(layer, key) if (pin := find(word))]
    for key in [key for key in values if key not in layer] if taken else ():
        words = _names(values, key)
        pins = [find(word) for word in words]
        rivals = [user for pin, user in taken if pin in pins]
        if not rivals:
            continue
        kept = [word for word in words if not any(pin is find(word) for pin, _ in taken)]
        if key.startswith("BUTTON_") and any(map(find, kept)):
            values[key] = " ".join(kept)
        elif f" {key} " not in _VITAL or any(user.startswith("DISPLAY_") for user in rivals):
            del values[key]


def _names(values: dict[str, str], key: str) -> list[str]:
    text = "" if f" {key} " in _CLAIM_NO_PIN else values.get(key, "")
    return [word for word in text.replace(",", " ").split() if word != "NONE"]


def _forget(values: dict[str, str], names: str) -> None:
    for name in names.split():
        values.pop("DISPLAY_" + name, "")


def _kit_names(folder: str) -> list[str]:
    """With those that an install left out."""
    names = [name[:-5] for name in os.listdir(folder) if name.endswith(".toml") and name[0] != "."]
    try:
        with open(folder + "/omitted.txt") as file:
            names += [name for name in file.read().split() if name not in names]
    except OSError:
        pass
    return sorted(names)


def _gist(name: str) -> str:
    """The same for "Waveshare Pico LCD 2.0" and "pico-lcd-2"."""
    name = name.lower().replace(".0", "").replace("_0", "")
    for word in _IDLE_WORDS.split():
        name = name.replace(word, "")
    return "".join(letter for letter in name if letter.isalpha() or letter.isdigit())
