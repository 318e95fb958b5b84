"""Tells whether Clown fits, counting as FAT does: every file and folder takes whole clusters."""

import ctypes
import math
import os
import shutil
import sys
from collections import Counter
from collections.abc import Iterable
from pathlib import Path

from .. import ClownError
from ..boards import BOARDS
from .paths import with_folders, within
from .steps import Move, Remove, Step, Write
from .survey import Survey

_ENTRY_BYTES = 32
_LETTERS_IN_AN_ENTRY = 13
_ENTRIES_IN_AN_EMPTY_FOLDER = 2  # `.` and `..`
_SMALL_DRIVE_CLUSTER = 512
_KB = 1024


def require_fit(board_id: str | None, files: dict[str, bytes]) -> None:
    """Refuse files that this board's drive could not hold even if it were empty."""
    facts = BOARDS.get(board_id or "", {})
    needed = math.ceil(clusters_used(files, _SMALL_DRIVE_CLUSTER) / _KB)
    if needed > facts.get("drive_kb", needed):
        is_source = not any(path.endswith(".mpy") for path in files)
        remedy = (
            "as source it does not fit; install it compiled, without --source"
            if is_source
            else "name a display of at least 128x64 in settings.toml, so that it gets only its pack"
        )
        raise ClownError(
            f"Clown needs {needed} KB and the drive of a {facts['name']} holds about "
            f"{facts['drive_kb']} KB: {remedy}"
        )


def require_room(survey: Survey, steps: list[Step]) -> None:
    """Refuse steps that would fill the drive."""
    needed = _room_needed(survey, steps, cluster_size_of(survey.root))
    free = shutil.disk_usage(survey.root).free
    if needed > free:
        raise ClownError(
            f"too little room on {survey.root}: Clown needs {math.ceil(needed / _KB)} KB and "
            f"{free // _KB} KB are free; delete some files and empty the trash"
        )


def clusters_used(files: dict[str, bytes], cluster_size: int) -> int:
    """Count the bytes that these files and their folders take on an empty drive, at most."""
    contents = sum(_whole_clusters(len(data), cluster_size) for data in files.values())
    return contents + _folder_room(files, cluster_size)


def _room_needed(survey: Survey, steps: list[Step], cluster_size: int) -> int:
    """Count the most free bytes in use at any moment. A replaced file is briefly there twice."""
    written = [step.path for step in steps if isinstance(step, Write)]
    new = [path for path in written if path.lower() not in survey.files]
    used, peak = _folder_room(new, cluster_size), 0
    moved = [step.path.lower() for step in steps if isinstance(step, Move)]
    sizes = {path: survey.size(path) for path in survey.files if not within(path, moved)}
    for step in steps:
        if isinstance(step, Write):
            used += _whole_clusters(len(step.data), cluster_size)
            peak = max(peak, used)
        if isinstance(step, Write | Remove):
            used -= _whole_clusters(sizes.get(step.path.lower(), 0), cluster_size)
            sizes[step.path.lower()] = len(step.data) if isinstance(step, Write) else 0
    return peak


def cluster_size_of(drive: Path) -> int:
    if sys.platform == "win32":
        sectors, sector_size = ctypes.c_ulong(), ctypes.c_ulong()
        if not ctypes.windll.kernel32.GetDiskFreeSpaceW(
            drive.absolute().anchor, ctypes.byref(sectors), ctypes.byref(sector_size), None, None
        ):
            raise ctypes.WinError()
        return sectors.value * sector_size.value
    return os.statvfs(drive).f_frsize


def _folder_room(paths: Iterable[str], cluster_size: int) -> int:
    """Count the bytes of these paths' folders. Each name has one entry, and more if long."""
    entries: Counter[str] = Counter()
    for path in with_folders(paths):
        folder, _, name = path.rpartition("/")
        entries[folder] += 1 + math.ceil(len(name) / _LETTERS_IN_AN_ENTRY)
    del entries[""]  # the top folder has a fixed area of its own
    sizes = ((_ENTRIES_IN_AN_EMPTY_FOLDER + count) * _ENTRY_BYTES for count in entries.values())
    return sum(_whole_clusters(size, cluster_size) for size in sizes)


def _whole_clusters(size: int, cluster_size: int) -> int:
    return math.ceil(size / cluster_size) * cluster_size
