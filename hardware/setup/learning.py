"""Finds the buttons of a board that has no profile, and no button A in its settings.

What was learned is a line for each button, such as "A SW_A" or "B BUTTON_2 HIGH".
"""

import board
from micropython import const

from . import parts
from .listener import Listener
from .pin_names import ARROWS, button_pins, pins_to_try
from .wiring import Wiring, read_settings

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..buttons import Buttons

_TAKEN_BY_NAME = ARROWS + ("B", "START")
_USUAL_PINS = const(10)


class Learner:
    """Closes the buttons that there are, so that `open` can replace them."""

    def __init__(self, buttons: "Buttons") -> None:
        buttons.close()
        self._wiring = Wiring(board, read_settings([]) or {}, [])
        self.labels = button_pins(self._wiring)  # Its keys name the pins that may be buttons.

    def listen(self) -> Listener:
        return Listener({name: getattr(board, name) for name in self.labels})

    def conclude(self, listener: Listener) -> bytes:
        """Make the pressed button A, and add the others whose names are plain."""
        pins = {label: name for name, label in self.labels.items() if label}
        if self.labels[listener.pressed] == "B" and "A" in pins:
            pins["B"] = pins["A"]
        buttons = {name: pins[name] for name in _TAKEN_BY_NAME if name in pins}
        buttons = {name: pin for name, pin in buttons.items() if pin != listener.pressed}
        buttons["A"] = listener.pressed
        lines = [
            f"{name} {pin}" + " HIGH" * listener.is_high_when_pressed(pin)
            for name, pin in sorted(buttons.items())
        ]
        return "\n".join(lines).encode()

    def open(self, learned: bytes) -> "Buttons":
        """Open the owner's buttons, and those learned ones whose pins this board still has free."""
        inherited, labels = self._wiring.inherited, []
        for line in learned.decode().split("\n"):
            name, _, value = line.partition(" ")
            pin, key = value.split(" ")[0], "BUTTON_" + name
            if pin in self.labels and key not in self._wiring.typed:
                inherited[key] = value
                labels.append(f"{name}:{self.labels[pin] or '?'}")
        inherited["LABELS"] = " ".join(labels)
        return parts.open_buttons(self._wiring)

    def advice(self, most_pins: int = _USUAL_PINS) -> str:
        """Say what to do if no button answers."""
        pins = " ".join(pins_to_try(self._wiring)[:most_pins]) or "see dir(board)"
        return f'No button found. Set CLOWN_BUTTON_A = "PIN" in settings.toml. Try: {pins}'
