"""The files that make a CIRCUITPY drive a Clown."""

from collections.abc import Iterator
from importlib import metadata

from .. import SOURCES, ClownError
from .manifest import with_manifest

PROGRAM = "code.py"
FOLDERS = ("engine", "hardware", "lib/clown")
LICENCES = "lib/clown/licences"

# For each of Adafruit's libraries: the package that brings it, and the files that we need of it.
LIBRARIES = {
    "adafruit_display_text": (
        "adafruit-circuitpython-display-text",
        ("adafruit_display_text/__init__.py", "adafruit_display_text/label.py"),
    ),
    "adafruit_st7789": ("adafruit-circuitpython-st7789", ("adafruit_st7789.py",)),
}


def drive_files() -> dict[str, bytes]:
    """Every file's contents by its path on the drive, the manifest included."""
    return with_manifest(dict(_own_files()) | dict(_library_files()))


def _own_files() -> Iterator[tuple[str, bytes]]:
    yield PROGRAM, (SOURCES / PROGRAM).read_bytes()
    yield f"{LICENCES}/clown.txt", (SOURCES / "LICENSE").read_bytes()
    for folder in FOLDERS:
        for file in (SOURCES / folder).rglob("*"):
            path = file.relative_to(SOURCES)
            litter = any(name.startswith(".") or name == "__pycache__" for name in path.parts)
            if file.is_file() and not litter:
                yield path.as_posix(), file.read_bytes()


def _library_files() -> Iterator[tuple[str, bytes]]:
    """Read, not imported: an import would start Blinka's search for hardware."""
    for library, (package, paths) in LIBRARIES.items():
        try:
            installed = {file.as_posix(): file for file in metadata.files(package) or ()}
            licence = next(file for file in installed.values() if file.name == "LICENSE")
            yield f"{LICENCES}/{library}.txt", licence.read_binary()
            for path in paths:
                yield f"lib/{path}", installed[path].read_binary()
        except (metadata.PackageNotFoundError, StopIteration, KeyError, OSError) as error:
            raise ClownError(f"{package} is missing or damaged; install it with pip") from error
