"""Names backups. Most lie beside the original: `code.py.before-clown`, then `...-clown-2`."""

import re
from datetime import datetime
from itertools import count
from pathlib import Path
from typing import NamedTuple

from platformdirs import user_data_path

from .survey import Survey

_SUFFIX = ".before-clown"
_NAME = re.compile(rf"(.+){re.escape(_SUFFIX)}(?:-([0-9]+))?")


class Backup(NamedTuple):
    original: str
    number: int
    path: str


def next_backup(survey: Survey, path: str) -> str:
    """Return a free name that counts on from every earlier backup of this path."""
    earlier = [backup.number for backup in find_backups(survey) if backup.original == path]
    ending = f"-{max(earlier) + 1}" if earlier else ""
    return survey.spelling[path] + _SUFFIX + ending


def find_backups(survey: Survey) -> list[Backup]:
    """List the backups on the drive, with the newest of each original first."""
    names = filter(None, map(_NAME.fullmatch, survey.spelling))
    return sorted((Backup(name[1], int(name[2] or 1), name[0]) for name in names), reverse=True)


def next_folder_on_pc() -> Path:
    """Return a free name for a backup on this computer: today's date and a number."""
    top, today = user_data_path("clown", appauthor=False) / "backups", datetime.now().date()
    return next(folder for n in count(1) if not (folder := top / f"{today}-{n}").exists())
