"""Clown on a PC: the `clown` command, the simulator, and the engine as `clown_handheld.engine`."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent

# A wheel carries the drive's sources inside the package; a checkout has them at its top.
SOURCES = _PACKAGE / "_drive" if (_PACKAGE / "_drive").is_dir() else _PACKAGE.parents[1]

# This lets `clown_handheld.engine` be the drive's own engine/, with no second copy.
__path__.append(str(SOURCES))


class ClownError(Exception):
    """A problem that the user can mend. Its text is one line that names the cause."""
