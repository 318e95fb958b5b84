"""Refuses a board that can never run Clown."""

from .. import ClownError
from ..boards import similar_boards
from ..boards.stubs import read_stub

_NEEDED_MODULES = ("displayio", "busdisplay", "terminalio", "keypad", "traceback")
# The RAM in KB of chips that have too little, by a part of the name that the firmware gives them.
_SMALL_CHIPS = {"samd21": 32, "stm32f401": 96, "stm32f411": 128, "nrf52833": 128, "rt1011": 128}


def require_suitable(board_id: str, chip: str = "") -> None:
    """Refuse a board whose chip is too small, or whose firmware is built without a vital module."""
    stub = read_stub(board_id)
    chip = chip or (stub.platform.lower() if stub else "")
    causes = [
        f"its chip has only {ram} KB of RAM" for name, ram in _SMALL_CHIPS.items() if name in chip
    ]
    if missing := [module for module in _NEEDED_MODULES if stub and module not in stub.modules]:
        causes.append(f"its CircuitPython has no {', no '.join(missing)}")
    if causes:
        name = stub.name if stub else board_id
        raise ClownError(f"the {name} cannot run Clown: {', and '.join(causes)}")


def remarks_on_board(board_id: str) -> list[str]:
    """Say so if the stubs do not describe this board."""
    if read_stub(board_id):
        return []
    return [
        f"Clown does not know the board {board_id!r}, so it cannot check its pins. Name them in "
        f"settings.toml. Boards that it knows include {', '.join(similar_boards(board_id))}."
    ]
