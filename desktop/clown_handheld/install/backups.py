"""Backups lie beside the original: `code.py.before-clown`, then `code.py.before-clown-2`."""

import re

from .survey import Survey

_SUFFIX = ".before-clown"
_NAME = re.compile(rf"(.+){re.escape(_SUFFIX)}(?:-([0-9]+))?")


def next_backup(survey: Survey, path: str) -> str:
    """A free name that counts on from every earlier backup of this path."""
    earlier = [number for original, number, _ in find_backups(survey) if original == path]
    count = f"-{max(earlier) + 1}" if earlier else ""
    return survey.spelling[path] + _SUFFIX + count


def find_backups(survey: Survey) -> list[tuple[str, int, str]]:
    """The original path, number and present path of each, the newest of a path first."""
    names = filter(None, map(_NAME.fullmatch, survey.spelling))
    return sorted(((name[1], int(name[2] or 1), name[0]) for name in names), reverse=True)
