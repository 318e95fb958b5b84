"""Checks the drive against the list of files that `clown install` and the zip put on it."""

import os

from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

_SIZE_IN_STAT = const(6)


def check_files() -> "Iterator[None]":
    """Check one file at each step, and raise ImportError for one that is missing or empty."""
    if "files.txt" not in os.listdir("/lib/clown"):  # A drive that was dragged has no list.
        return
    with open("/lib/clown/files.txt") as manifest:
        for line in manifest:
            if " lib/adafruit_" in line:  # The owner may have put another release in its place.
                continue
            try:
                size = os.stat("/" + line.split()[-1])[_SIZE_IN_STAT]
            except (OSError, IndexError):
                size = 0
            if not size:
                raise ImportError(line)
            yield None
