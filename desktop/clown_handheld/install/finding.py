"""Finds the board's drive among those that are mounted."""

import os
import sys
from pathlib import Path

import psutil

from .. import ClownError
from .paths import BOOT_OUT

# What Linux, macOS and Windows call the FAT family.
_FAT = {"vfat", "msdos", "fat", "fat32", "exfat"}


def find_drive() -> Path:
    """Return the mounted board's drive, and ask which is meant if there are several."""
    drives = _mounted_boards()
    if not drives:
        raise ClownError(
            "no CIRCUITPY drive found; plug the board in with a data cable, or name its drive. "
            "For a board that has no USB drive, such as an ESP32-C3, see docs/install.md"
        )
    return drives[0] if len(drives) == 1 else _ask_which(drives)


def _mounted_boards() -> list[Path]:
    """List the boards' drives. Owners rename them and Windows gives them letters, not names."""
    drives = set()
    for mount in psutil.disk_partitions(all=True):
        root = Path(mount.mountpoint)
        # Only FAT drives are looked into: a network share could take minutes to answer.
        if root.name.startswith("CIRCUITPY") or (
            mount.fstype.lower() in _FAT and os.path.isfile(root / BOOT_OUT)
        ):
            drives.add(root)
    return sorted(drives)


def _ask_which(drives: list[Path]) -> Path:
    numbered = {str(number): drive for number, drive in enumerate(drives, start=1)}
    for number, drive in numbered.items():
        print(f"{number}: {drive}", file=sys.stderr)
    print(f"Which drive (1 to {len(drives)})? ", end="", file=sys.stderr, flush=True)
    answer = sys.stdin.readline().strip()
    if answer not in numbered:
        raise ClownError(f"no drive was chosen; name one of {', '.join(map(str, drives))}")
    return numbered[answer]
