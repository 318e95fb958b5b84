"""What a board with no profile tells about itself through the names of its pins."""

from micropython import const

from .wiring import Wiring

TYPE_CHECKING = False
if TYPE_CHECKING:
    from microcontroller import Pin

ARROWS = ("UP", "DOWN", "LEFT", "RIGHT")
_BUTTON_WORDS = const(("BUTTON", "BTN", "SWITCH", "SW", "KEY", "BOOT"))
# With one of these, a pin belongs to a shift register, a resistor ladder or the power supply.
_OTHER_WORDS = const(("CLOCK", "LATCH", "OUT", "AXIS", "BAT", "PWR", "POWER", "SLIDE"))
_LADDERS = const(("L_R", "UP_DOWN"))
_MENU_PAIR = const(("START", "SELECT"))
_FIRE_BUTTONS = const(("A", "B", "O", "X"))
_NO_BUTTON = const("-")
_SPEAKERS = const(("SPEAKER", "BUZZER", "AUDIO"))


def button_pins(wiring: Wiring) -> dict[str, str]:
    """Return the label of each free pin that is named as a button, such as UP for SW_UP.

    A pin with several names is listed under the one with the shortest label that is not empty.
    """
    # A bare name such as SELECT could be anything, unless it stands among its fellows.
    bare = list(_MENU_PAIR) if all(map(wiring.find, _MENU_PAIR)) else []
    bare += ARROWS + _FIRE_BUTTONS if all(map(wiring.find, ARROWS)) else ()
    labels = [(name, name if name in bare else _label(name)) for name in dir(wiring.board)]
    named = [(not label, len(label), name, label) for name, label in labels if label != _NO_BUTTON]
    seen = _typed_pins(wiring)
    found = {}
    for _, _, name, label in sorted(named):
        pin = wiring.find(name)
        if pin and pin not in seen and _is_free(pin):
            seen.append(pin)
            found[name] = label
    return found


def add_speaker(wiring: Wiring) -> None:
    """Give the wiring the speaker that the board names, unless the owner has her own."""
    if "SPEAKER" in wiring.typed:
        return
    taken = _typed_pins(wiring)
    for key, names in (("SPEAKER", _SPEAKERS), ("SPEAKER_ENABLE", ("SPEAKER_ENABLE",))):
        usable = [name for name in names if (pin := wiring.find(name)) and pin not in taken]
        if not usable:
            return
        wiring.inherited[key] = usable[0]


def pins_to_try(wiring: Wiring) -> list[str]:
    """List the free pins with a plain number, to which a button could be wired."""
    seen = _typed_pins(wiring)
    found = []
    for _, name in sorted([(len(name), name) for name in dir(wiring.board)]):
        pin = wiring.find(name)
        is_plain = name.rstrip("0123456789") in ("D", "GP", "GPIO", "IO", "P", "A", "G")
        if pin and is_plain and name[-1].isdigit() and pin not in seen and _is_free(pin):
            seen.append(pin)
            found.append(name)
    return found


def _is_free(pin: "Pin") -> bool:
    from digitalio import DigitalInOut

    try:
        DigitalInOut(pin).deinit()  # It begins as an input.
    except (ValueError, TypeError):
        return False
    return True


def _typed_pins(wiring: Wiring) -> "list[Pin | None]":
    return [wiring.find(name) for key in wiring.typed for name in wiring.pin_names(key)]


def _label(name: str) -> str:
    """Return what follows the word for a button in a pin's name."""
    words = name.split("_")
    if any(word in _OTHER_WORDS for word in words) or any(map(name.endswith, _LADDERS)):
        return _NO_BUTTON
    for index, word in enumerate(words):
        for kind in _BUTTON_WORDS:
            rest = word[len(kind) :]
            if word.startswith(kind) and (rest in ("", "A", "B") or rest.isdigit()):
                return rest + "_".join(words[index + 1 :]) if kind != "BOOT" else ""
    return _NO_BUTTON
