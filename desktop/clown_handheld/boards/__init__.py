"""The boards and kits that can be simulated. Their facts are kept apart from the drive's files."""

import difflib
import io
import json
from pathlib import Path
from types import SimpleNamespace
from typing import Any

from .. import SOURCES, ClownError
from ..hardware.displays import CONTROLLERS, is_wired
from ..hardware.setup import settings_file
from ..hardware.setup.wiring import Wiring
from .fitting import fitted_keys, fitted_module
from .stubs import board_ids, facts_of, read_stub

Facts = dict[str, Any]

BOARDS: dict[str, Facts] = json.loads(Path(__file__).with_name("boards.json").read_text())
# Each has the set-up with which its maker's own code drives it.
KITS: dict[str, Facts] = json.loads(Path(__file__).with_name("kits.json").read_text())
# The others stand for any board that has no profile.
SUPPORTED = sorted(path.stem for path in (SOURCES / "hardware" / "boards").glob("*.toml"))
BUTTONS = ("A", "B", "UP", "DOWN", "LEFT", "RIGHT", "START", "SELECT")
OLEDS = [name for name, controller in CONTROLLERS.items() if controller.is_oled]


class Pin:
    """Stands for a pin in the drive's `Wiring`, which knows one by the name of its type."""


def bare_board(board_id: str) -> Facts:
    """Return a board's facts with nothing attached: from boards.json, or else from its stub."""
    if board_id in BOARDS:
        return BOARDS[board_id]
    if stub := read_stub(board_id):
        return facts_of(stub)
    similar = ", ".join(similar_boards(board_id))
    raise ClownError(f"unknown board '{board_id}'; try one of {similar}")


def similar_boards(board_id: str) -> list[str]:
    """List the boards that a misspelt name may mean."""
    return difflib.get_close_matches(board_id.lower(), board_ids()) or SUPPORTED


def board_facts(board_id: str, settings: bytes | None) -> Facts:
    """Return a board with the kit, display, buttons and buzzer that its settings describe."""
    facts: Facts = {**bare_board(board_id), "module": None, "board_id": board_id}
    wiring = wiring_of(board_id, settings)
    facts |= KITS.get(wiring.kit, {})
    if is_wired(wiring):
        facts["module"] = fitted_module(facts["module"], wiring)
    facts["keys"] = fitted_keys(facts["keys"], wiring)
    if "SPEAKER" in wiring.typed:
        facts["speaker"] = wiring.typed["SPEAKER"].replace("BOARD.", "") or facts["speaker"]
    return facts


def wiring_of(board_id: str, settings: bytes | None) -> Wiring:
    """Return the wiring as the drive will see it."""
    board = SimpleNamespace(board_id=board_id)
    is_known = board_id in BOARDS or read_stub(board_id)
    for names in bare_board(board_id)["pins"].split() if is_known else ():
        vars(board).update(dict.fromkeys(names.split("="), Pin()))
    return Wiring(board, _read_as_the_drive_does(settings), [], SOURCES.as_posix())


def buttons_of(facts: Facts) -> list[str]:
    present = {button for button, _ in facts["keys"].values()}
    present |= set(facts["shift_register"]["buttons"] if facts["shift_register"] else ())
    present |= {"UP", "DOWN", "LEFT", "RIGHT"} if facts["stick"] else set()
    return [button for button in BUTTONS if button in present]


def _read_as_the_drive_does(settings: bytes | None) -> dict[str, str]:
    try:
        return settings_file.parse(io.BytesIO(settings or b""), [])
    except ValueError:  # the board will say so, and go by its profile
        return {}
