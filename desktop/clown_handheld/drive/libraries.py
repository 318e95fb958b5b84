"""Adafruit's libraries that the drive uses."""

from functools import cache
from importlib import metadata
from typing import NamedTuple

from .. import ClownError


class Library(NamedTuple):
    name: str
    package: str  # that brings it to a PC
    modules: tuple[tuple[str, str], ...]  # that we need, each with a name that we take from it
    oldest: tuple[int, int, int]  # the first release that the drive can use
    signs_of_age: tuple[
        str, ...
    ]  # only earlier releases have one, for copies that carry no version


TEXT = Library(
    "adafruit_display_text",
    "adafruit-circuitpython-display-text",
    (
        ("adafruit_display_text/__init__", "wrap_text_to_lines"),
        ("adafruit_display_text/label", "Label"),
    ),
    oldest=(2, 20, 0),  # before it, a label could not start empty
    signs_of_age=("Please provide a max",),
)
LIBRARIES = (TEXT,)


@cache
def library_files(library: Library) -> dict[str, bytes]:
    """Read, not imported: an import would start Blinka's search for hardware."""
    try:
        installed = {file.as_posix(): file for file in metadata.files(library.package) or ()}
        licence = next(file for file in installed.values() if file.name == "LICENSE")
        files = {f"lib/{module}.py": installed[f"{module}.py"] for module, _ in library.modules}
        files[f"lib/clown/licences/{library.name}.txt"] = licence
        return {path: file.read_binary() for path, file in files.items()}
    except (metadata.PackageNotFoundError, StopIteration, KeyError, OSError) as error:
        raise ClownError(f"{library.package} is missing or damaged; install it with pip") from error
