"""The boards that can be simulated. Their facts are independent of the drive's profiles."""

import io
import json
import runpy
from pathlib import Path
from typing import Any

from .. import SOURCES, ClownError

Facts = dict[str, Any]

BOARDS: dict[str, Facts] = json.loads(Path(__file__).with_name("boards.json").read_text())
# The others stand for any board that has no profile.
SUPPORTED = sorted(path.stem for path in (SOURCES / "hardware" / "boards").glob("*.toml"))
BUTTONS = ("A", "B", "UP", "DOWN", "LEFT", "RIGHT", "START", "SELECT")


def board_facts(board_id: str, settings: bytes | None) -> Facts:
    """A board, with buttons and a buzzer soldered to the free pins that its settings name."""
    if board_id not in BOARDS:
        raise ClownError(f"unknown board '{board_id}'; choose from {', '.join(BOARDS)}")
    facts: Facts = {**BOARDS[board_id], "board_id": board_id}
    typed = _read_as_the_drive_does(settings or b"")
    added = {}
    for button in BUTTONS:
        words = typed.get(f"BUTTON_{button}", "").replace(",", " ").replace("BOARD.", "").split()
        for pin in set(words) - {"HIGH", "NONE"}:
            _, level = facts["keys"].get(pin, (button, "HIGH" in words))
            added[pin] = [button, level]
    facts["keys"] = facts["keys"] | added
    facts["speaker"] = typed.get("SPEAKER", "").replace("BOARD.", "") or facts["speaker"]
    return facts


def buttons_of(facts: Facts) -> list[str]:
    present = {button for button, _ in facts["keys"].values()}
    present |= set(facts["shift_register"]["buttons"] if facts["shift_register"] else ())
    present |= {"UP", "DOWN", "LEFT", "RIGHT"} if facts["stick"] else set()
    return [button for button in BUTTONS if button in present]


def _read_as_the_drive_does(settings: bytes) -> dict[str, str]:
    reader = runpy.run_path(
        str(SOURCES / "hardware" / "settings_file.py"), {"open": lambda *_: io.BytesIO(settings)}
    )
    return reader["read"]("", []) or {}
