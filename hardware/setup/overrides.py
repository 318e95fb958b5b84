"""Lays a kit over a board's profile, and the owner's settings over both."""

from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    Finder = Callable[[str], object]  # It returns the pin of a name, or None.
    Values = dict[str, str]

_PARTS_OF_A_KIT = const(("DISPLAY", "BUTTON", "LABELS", "SHIFT", "STICK"))
_SPI_PINS = const(("DISPLAY_SCK", "DISPLAY_MOSI", "DISPLAY_DC", "DISPLAY_CS"))
_I2C_PINS = const(("DISPLAY_SCL", "DISPLAY_SDA"))
_OTHER_DISPLAY_PINS = const(("DISPLAY_RESET", "DISPLAY_BACKLIGHT"))
# Without these there is no game, so they give way only to another display.
_VITAL = ("BUTTON_A", "DISPLAY_POWER") + _SPI_PINS + _I2C_PINS
_CLAIM_NO_PIN = const(("SHIFT_BUTTONS", "NEOPIXEL_KEYS"))
_LOST_WITH_THE_BUS = const(("DISPLAY_CONTROLLER", "DISPLAY_KHZ", "DISPLAY_WIDTH", "DISPLAY_HEIGHT"))


def lay_over(
    profile: "Values", kit: "Values", typed: "Values", kit_is_named: bool, find: "Finder"
) -> None:
    """Add the kit to the profile, and drop from both what the owner's settings leave no use for."""
    if kit:
        parts = [key for key in profile if key.split("_")[0] in _PARTS_OF_A_KIT]
        _forget(profile, [key for key in parts if key != "DISPLAY_POWER"])
    on_spi = _names(typed, "DISPLAY_SCK") or _names(typed, "DISPLAY_MOSI")
    on_i2c = _names(typed, "DISPLAY_SCL") or _names(typed, "DISPLAY_SDA")
    if (on_spi or on_i2c) and not kit_is_named:
        kit = _left_for_own_wiring(kit, typed, find)
    _free_pins(profile, kit, find)
    profile.update(kit)
    if on_i2c and "DISPLAY_SCK" in profile:
        _forget(profile, _SPI_PINS + _OTHER_DISPLAY_PINS + _LOST_WITH_THE_BUS)
    if on_spi and "DISPLAY_SCL" in profile:
        _forget(profile, _I2C_PINS + _OTHER_DISPLAY_PINS + _LOST_WITH_THE_BUS)
    _free_pins(profile, typed, find)


def _left_for_own_wiring(kit: "Values", typed: "Values", find: "Finder") -> "Values":
    """Return what a default kit still supplies to an owner who has wired her own display.

    That is button A, without which there is no game. The display's other pins stay too, unless
    she has named a whole bus that lies elsewhere.
    """
    kept: tuple[str, ...] = ("BUTTON_A",)
    whole = all(key in typed for key in ("DISPLAY_SCK", "DISPLAY_MOSI", "DISPLAY_DC"))
    if not whole or find(typed["DISPLAY_SCK"]) is find(kit.get("DISPLAY_SCK", "")):
        kept += _SPI_PINS + _OTHER_DISPLAY_PINS
    return {key: kit[key] for key in kept if key in kit}


def _free_pins(below: "Values", above: "Values", find: "Finder") -> None:
    """Drop each pin that the layer above takes from the keys of the layer below."""
    taken = [(pin, key) for key in above for word in _names(above, key) if (pin := find(word))]
    for key in [key for key in below if key not in above] if taken else ():
        words = _names(below, key)
        pins = [find(word) for word in words]
        rivals = [user for pin, user in taken if pin in pins]
        if not rivals:
            continue
        kept = [word for word in words if not any(pin is find(word) for pin, _ in taken)]
        if key.startswith("BUTTON_") and any(map(find, kept)):
            below[key] = " ".join(kept)
        elif key not in _VITAL or any(user.startswith("DISPLAY_") for user in rivals):
            del below[key]


def _names(values: "Values", key: str) -> list[str]:
    """Return the words of a key that may name pins."""
    text = "" if key in _CLAIM_NO_PIN else values.get(key, "")
    return [word for word in text.replace(",", " ").split() if word != "NONE"]


def _forget(values: "Values", keys: list[str] | tuple[str, ...]) -> None:
    for key in keys:
        values.pop(key, "")
