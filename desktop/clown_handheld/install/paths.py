"""Paths on a drive are text with forward slashes, such as `lib/clown/files.txt`."""

import os
from collections.abc import Iterable
from pathlib import Path

BOOT_OUT = "boot_out.txt"  # where the firmware names itself and the board
PENDING_MANIFEST = "lib/clown/files.new"  # what an unfinished install set out to write
UNFINISHED = ".clown-part"  # every file is written here first
MODULE_SUFFIXES = (".py", ".mpy")  # in the order in which a board tries them


def within(path: str, places: Iterable[str]) -> bool:
    """Tell whether a path is one of these places, or lies inside one."""
    return any(path == place or path.startswith(f"{place}/") for place in places)


def with_folders(paths: Iterable[str]) -> set[str]:
    """Return these paths and every folder above them."""
    return {path.rsplit("/", up)[0] for path in paths for up in range(path.count("/") + 1)}


def sidecar(path: str) -> str:
    """Return the path at which macOS keeps a file's attributes on a FAT drive."""
    folder, slash, name = path.rpartition("/")
    return f"{folder}{slash}._{name}"


def locate(drive: Path, path: str) -> Path:
    """Find a path on the drive, ignoring letter case as the board does."""
    place = drive
    for name in path.split("/"):
        present = os.listdir(place) if place.is_dir() else []
        place /= next((other for other in present if other.lower() == name.lower()), name)
    return place
