"""Tries a board's settings on a simulated one, and explains what is wrong with them.

A remark names a line by its number and never quotes it, since it could hold a password.
"""

import re
from pathlib import Path

from .. import ClownError
from ..textfile import decoded, read_small_file
from .paths import locate
from .survey import Survey
from .trial import find_faults

SETTINGS = "settings.toml"

_MISNAMED = re.compile(r"settings(\.toml)?\.(txt|rtf)|settings\.toml\.toml")
_NO_SUCH_BUS = "Invalid pins"  # the firmware's own words
_OWN_LINE = "a line of its own"
_KEY = re.compile(r"CLOWN_\w+")
_HOW_TO_WRITE = (
    "Each setting needs a line of its own, above any [table], such as CLOWN_PLAYERS = 3 or\n"
    'CLOWN_GAME = "cards".'
)
_HOW_TO_MEND = (
    "The manual's pages on settings, boards and displays list every key. Mend the file, then run\n"
    "this command again to check it."
)
_RICH_TEXT = (
    "The file was saved as rich text. In TextEdit choose Format > Make Plain Text, in other\n"
    "editors Save As with the type Plain Text, and keep the name settings.toml."
)


def find_settings(drive: Path) -> Path | None:
    """Return the path of the drive's settings.toml, if it has one."""
    path = locate(drive, SETTINGS)
    return path if path.is_file() else None


def check_settings(board_id: str | None, path: Path | None) -> list[str]:
    """Return the lines that tell what is wrong with these settings on this board, if anything."""
    settings = read_small_file(path) if path else b""
    faults = find_faults(board_id or "", settings)
    if not faults:
        return []
    text = decoded(settings).upper()
    for fault in faults:
        if _NO_SUCH_BUS in fault:  # the screen would stay dark, so the board could not say this
            raise ClownError(f"{SETTINGS}: {fault}")
    remarks = [f"{SETTINGS} needs a change:"]
    remarks += [f"  {fault}{_line_numbers(fault, text)}" for fault in faults]
    if any(_OWN_LINE in fault for fault in faults):
        remarks.append(_HOW_TO_WRITE)
    return [*remarks, _RICH_TEXT if text.startswith("{\\RTF") else _HOW_TO_MEND]


def remarks_on_misnamed_files(survey: Survey) -> list[str]:
    """Point out our settings in a file to which an editor gave another ending."""
    return [
        f"The board reads settings only from {SETTINGS}, not from {survey.spelling[name]}. Rename "
        f"that file, or move its\nCLOWN_ lines into {SETTINGS}. Windows and macOS may hide the end "
        "of a name: let them show extensions."
        for name in sorted(filter(_MISNAMED.fullmatch, survey.files))
        if "CLOWN" in decoded(survey.read(name)).upper()
    ]


def _line_numbers(fault: str, text: str) -> str:
    """Name the lines with a key that the fault mentions, or else those with a misplaced key."""
    keys = set(_KEY.findall(fault))

    def is_meant(line: str) -> bool:
        if not keys and _OWN_LINE in fault:
            return bool(_KEY.search(line)) and not _KEY.match(line.lstrip())
        return not keys.isdisjoint(_KEY.findall(line))

    lines = enumerate(text.splitlines(), start=1)
    numbers = [str(number) for number, line in lines if is_meant(line.partition("#")[0])]
    return f" (line {', '.join(numbers)})" if numbers else ""
