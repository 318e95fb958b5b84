"""The reasons to refuse a drive."""

import os
import re
import shutil
from pathlib import Path
from typing import NamedTuple

import psutil

from ... import ClownError
from .room import cluster_size_of, room_needed
from .steps import Step
from .survey import Survey

BOOT_OUT = "boot_out.txt"
OLDEST_FIRMWARE = (9, 2)


class Firmware(NamedTuple):
    version: tuple[int, int]
    board_id: str


def read_firmware(drive: Path) -> Firmware:
    """What the board wrote about itself when it last started."""
    if not drive.is_dir():
        raise ClownError(f"{drive} is not a drive or folder")
    boot_out = drive / BOOT_OUT
    text = boot_out.read_bytes().decode(errors="replace") if boot_out.is_file() else ""
    version = re.search(r"CircuitPython (\d{1,4})\.(\d{1,4})", text)
    if not version:
        raise ClownError(
            f"{drive} is not a CircuitPython board: it has no {BOOT_OUT} that names a version"
        )
    board_id = re.search(r"Board ID: *(\S+)", text)
    return Firmware((int(version[1]), int(version[2])), board_id[1] if board_id else "unnamed")


def require_recent(firmware: Firmware) -> None:
    if firmware.version < OLDEST_FIRMWARE:
        found, oldest = (f"{major}.{minor}" for major, minor in (firmware.version, OLDEST_FIRMWARE))
        raise ClownError(
            f"the board has CircuitPython {found} and Clown needs {oldest} or newer; "
            "get it from circuitpython.org/downloads"
        )


def require_writable(drive: Path) -> None:
    # On Windows os.access calls every folder writable, so the mount is asked as well.
    mounts = {Path(mount.mountpoint): mount.opts for mount in psutil.disk_partitions(all=True)}
    options = mounts.get(drive.absolute(), "").split(",")
    if "ro" in options or "readonly" in options or not os.access(drive, os.W_OK):
        raise ClownError(
            f"{drive} is read-only; a boot.py that calls storage.remount is the usual cause"
        )


def require_room(survey: Survey, steps: list[Step]) -> None:
    needed = room_needed(survey, steps, cluster_size_of(survey.root))
    free = shutil.disk_usage(survey.root).free
    if needed > free:
        raise ClownError(
            f"too little room on {survey.root}: Clown needs {-(-needed // 1024)} KB and "
            f"{free // 1024} KB are free; delete some files and empty the trash"
        )
