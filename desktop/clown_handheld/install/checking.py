"""The reasons to refuse a drive."""

import os
import re
import shutil
from pathlib import Path
from typing import NamedTuple

import psutil

from .. import ClownError
from ..boards import BOARDS
from .paths import locate
from .room import cluster_size_of, clusters_used, room_needed
from .steps import Step
from .survey import Survey

BOOT_OUT = "boot_out.txt"
OLDEST_FIRMWARE = (9, 2)
OLDEST_ON_RP2350 = (9, 2, 1)


class Firmware(NamedTuple):
    version: tuple[int, ...]  # of three numbers
    board_id: str
    chip: str


def read_firmware(drive: Path) -> Firmware:
    """What the board wrote about itself when it last started."""
    if not drive.is_dir():
        raise ClownError(f"{drive} is not a drive or folder")
    boot_out = drive / BOOT_OUT
    text = boot_out.read_bytes().decode(errors="replace") if boot_out.is_file() else ""
    version = re.search(r"CircuitPython (\d{1,4})\.(\d{1,4})(?:\.(\d{1,4}))?", text)
    if not version:
        raise ClownError(
            f"{drive} is not a CircuitPython board: it has no {BOOT_OUT} that names a version"
        )
    board_id = re.search(r"Board ID: *(\S+)", text)
    chip = re.search(r"CircuitPython .* with (\S+)", text)
    return Firmware(
        tuple(map(int, version.groups("0"))),
        board_id[1] if board_id else "unnamed",
        chip[1].lower() if chip else "",
    )


def require_recent(firmware: Firmware) -> None:
    oldest: tuple[int, ...] = OLDEST_FIRMWARE
    why = ""
    if firmware.chip.startswith("rp2350"):
        oldest, why = OLDEST_ON_RP2350, " on an RP2350, where saving can otherwise end in safe mode"
    if firmware.version < oldest:
        found, needed = (".".join(map(str, v[: len(oldest)])) for v in (firmware.version, oldest))
        raise ClownError(
            f"the board has CircuitPython {found} and Clown needs {needed} or newer{why}; "
            "get it from circuitpython.org/downloads"
        )


def require_writable(drive: Path) -> None:
    # On Windows os.access calls every folder writable, so the mount is asked as well.
    mounts = {Path(mount.mountpoint): mount.opts for mount in psutil.disk_partitions(all=True)}
    options = mounts.get(drive.resolve(), "").split(",")
    if "ro" in options or "readonly" in options or not os.access(drive, os.W_OK):
        raise read_only(drive)


def read_only(drive: Path) -> ClownError:
    for script in (locate(drive, name) for name in ("boot.py", "boot.txt")):
        if script.is_file() and re.search(rb"(?m)^[^#\n]*remount", script.read_bytes()):
            return ClownError(
                f"{drive} is read-only, probably because its {script.name} calls storage.remount; "
                "start the board in safe mode, which skips that file, and run this command again"
            )
    return ClownError(
        f"{drive} is read-only: either this computer mounted it so, or its filesystem is damaged. "
        "Eject it and plug it in again; if that does not help, copy your files off it, and run "
        "`import storage; storage.erase_filesystem()` on the board's serial console"
    )


def require_fit(board_id: str | None, files: dict[str, bytes]) -> None:
    """On a drive so small that deleting files would not help. It has clusters of one sector."""
    facts = BOARDS.get(board_id or "", {})
    needed = -(-clusters_used(files, 512) // 1024)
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
    needed = room_needed(survey, steps, cluster_size_of(survey.root))
    free = shutil.disk_usage(survey.root).free
    if needed > free:
        raise ClownError(
            f"too little room on {survey.root}: Clown needs {-(-needed // 1024)} KB and "
            f"{free // 1024} KB are free; delete some files and empty the trash"
        )
