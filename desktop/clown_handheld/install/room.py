"""Room as FAT counts it: every file and folder takes whole clusters."""

import ctypes
import math
import os
import sys
from collections import Counter
from collections.abc import Iterable
from pathlib import Path

from .paths import with_folders
from .steps import Remove, Step, Write
from .survey import Survey

_ENTRY_BYTES = 32
_LETTERS_IN_AN_ENTRY = 13


def clusters_used(files: dict[str, bytes], cluster_size: int) -> int:
    """The bytes that these files and their folders take on an empty drive, at most."""
    contents = sum(_whole_clusters(len(data), cluster_size) for data in files.values())
    return contents + _folder_room(files, cluster_size)


def room_needed(survey: Survey, steps: list[Step], cluster_size: int) -> int:
    """The most free bytes in use at any moment. A file that is replaced is briefly there twice."""
    written = [step.path for step in steps if isinstance(step, Write)]
    used = peak = _folder_room(written, cluster_size)
    sizes = {path: survey.size(path) for path in survey.ours | survey.litter}
    for step in steps:
        if isinstance(step, Write | Remove):
            size = len(step.data) if isinstance(step, Write) else 0
            used += _whole_clusters(size, cluster_size)
            peak = max(peak, used)
            used -= _whole_clusters(sizes.get(step.path.lower(), 0), cluster_size)
            sizes[step.path.lower()] = size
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
    """A folder holds `.`, `..`, and for each name a short entry and those of its long form."""
    entries: Counter[str] = Counter()
    for path in with_folders(paths):
        folder, _, name = path.rpartition("/")
        entries[folder] += 1 + math.ceil(len(name) / _LETTERS_IN_AN_ENTRY)
    del entries[""]  # the top folder has a fixed area of its own
    return sum(_whole_clusters((2 + n) * _ENTRY_BYTES, cluster_size) for n in entries.values())


def _whole_clusters(size: int, cluster_size: int) -> int:
    return math.ceil(size / cluster_size) * cluster_size
