"""Refuses a drive that cannot be written to, before anything on it is changed."""

import os
import re
import sys
from pathlib import Path

import psutil

from .. import ClownError
from ..textfile import decoded, read_small_file
from .paths import locate, with_folders
from .steps import CopyToPC, Step


def require_writable(drive: Path) -> None:
    """Refuse a drive that is read-only as a whole."""
    # On Windows os.access calls every folder writable, so the mount is asked as well.
    mounts = {Path(mount.mountpoint): mount.opts for mount in psutil.disk_partitions(all=True)}
    options = mounts.get(drive.resolve(), "").split(",")
    if "ro" in options or "readonly" in options or not os.access(drive, os.W_OK):
        raise read_only(drive)


def require_writable_places(drive: Path, steps: list[Step]) -> None:
    """Refuse a drive on which a read-only folder or file would stop one of these steps."""
    paths = {step.path for step in steps if not isinstance(step, CopyToPC)}
    folders = with_folders(path.rpartition("/")[0] for path in paths) - {""}
    # Linux asks only for a file's folder. Windows and macOS protect the file itself too.
    for path in sorted(folders if sys.platform == "linux" else folders | paths):
        place = locate(drive, path)
        if place.exists() and not os.access(place, os.W_OK):
            raise ClownError(f"{place} is read-only; make it writable, and run this command again")


def read_only(drive: Path) -> ClownError:
    """Return the error for a read-only drive, with its likeliest cause."""
    for script in (locate(drive, name) for name in ("boot.py", "boot.txt")):
        text = decoded(read_small_file(script)) if script.is_file() else ""
        if re.search(r"(?m)^[^#\n]*remount", text):
            return ClownError(
                f"{drive} is read-only, probably because its {script.name} calls storage.remount; "
                "start the board in safe mode, which skips that file, and run this command again"
            )
    return ClownError(
        f"{drive} is read-only: either this computer mounted it so, or its filesystem is damaged. "
        "Eject it and plug it in again; if that does not help, copy your files off it, and run "
        "`import storage; storage.erase_filesystem()` on the board's serial console"
    )
