"""Tries the drive's settings on a simulated board, and explains what the real one will say."""

import re
from pathlib import Path

from ..boards import BOARDS, SUPPORTED
from ..hardware.setup import settings_file
from ..hardware.setup.wiring import KEYS
from ..simulator.simulator import Simulator
from .paths import locate
from .survey import Survey

SETTINGS = "settings.toml"

_MISNAMED = re.compile(r"settings(\.toml)?\.(txt|rtf)|settings\.toml\.toml")
_LONGEST_START_S = 20
_HOW_TO_WRITE = (
    "Each setting needs a line of its own, above any [table], such as CLOWN_PLAYERS = 3 or\n"
    'CLOWN_GAME = "cards".'
)
_HOW_TO_MEND = (
    "The manual's pages on settings, boards and displays list every key. Mend the file, then run\n"
    "clown install again to check it."
)
_RICH_TEXT = (
    "The file was saved as rich text. In TextEdit choose Format > Make Plain Text, in other\n"
    "editors Save As with the type Plain Text, and keep the name settings.toml."
)


def find_settings(drive: Path) -> Path | None:
    path = locate(drive, SETTINGS)
    return path if path.is_file() else None


def remarks_on_settings(survey: Survey, board_id: str) -> list[str]:
    """They name lines by number and never quote one, since it could hold a password."""
    remarks = [
        f"The board reads settings only from {SETTINGS}, not from {survey.spelling[name]}. Rename "
        f"that file, or move its\nCLOWN_ lines into {SETTINGS}. Windows and macOS may hide the end "
        "of a name: let them show extensions."
        for name in sorted(filter(_MISNAMED.fullmatch, survey.files))
        if "CLOWN" in _as_text(survey.read(name))
    ]
    path = find_settings(survey.root)
    if path and (notices := _notices(board_id, path)):
        text = _as_text(path.read_bytes())
        remarks.append(f"With this {SETTINGS}, the board will say:")
        remarks += [f"  {notice}{_where(notice, text)}" for notice in notices]
        if any("a line of its own" in notice for notice in notices):
            remarks.append(_HOW_TO_WRITE)
        remarks.append(_RICH_TEXT if text.startswith("{\\RTF") else _HOW_TO_MEND)
    return remarks


def _notices(board_id: str, path: Path) -> list[str]:
    if board_id in SUPPORTED and board_id in BOARDS:
        return _notices_at_start(board_id, path.read_bytes())
    # Its pins are not known, so all but the wiring is tried on another board.
    notices: list[str] = []
    typed = settings_file.read(str(path), notices) or {}
    lines = (f"CLOWN_{key} = {typed[key]}\n" for key in typed if key not in KEYS)
    return notices + _notices_at_start("pybadge", "".join(lines).encode())


def _notices_at_start(board_id: str, settings: bytes) -> list[str]:
    with Simulator(board_id, settings=settings, draw=False) as board:
        for _ in range(_LONGEST_START_S):
            board.wait(1000)
            status = board.status()
            if status["awaits"] or status["screen"] == "console":
                break
    return list(status["notices"])


def _as_text(data: bytes) -> str:
    """In capitals. Without its zero bytes UTF-16 reads as ASCII, as it does on the board."""
    return data.replace(b"\0", b"").decode("ascii", "ignore").upper()


def _where(notice: str, text: str) -> str:
    keys = set(re.findall(r"CLOWN_\w+", notice))
    numbers = [
        str(number)
        for number, line in enumerate(text.splitlines(), start=1)
        if keys.intersection(re.findall(r"CLOWN_\w+", line.partition("#")[0]))
    ]
    return f" (line {', '.join(numbers)})" if numbers else ""
