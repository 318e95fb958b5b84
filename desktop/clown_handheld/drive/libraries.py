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
    signs_of_age: tuple[str, ...]  # texts that betray an earlier release with no version in it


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
    """Return all of a library's modules, and its licence.

    Clown needs only some, but circup would take a part for the whole and never add the rest.
    """
    try:
        installed = {file.as_posix(): file for file in metadata.files(library.package) or ()}
        licence = next(file for file in installed.values() if file.name == "LICENSE")
        files = {f"lib/{module}.py": installed[f"{module}.py"] for module, _ in library.modules}
        files |= {
            f"lib/{path}": file
            for path, file in installed.items()
            if path.startswith(f"{library.name}/") and path.endswith(".py")
        }
        files[f"lib/clown/licences/{library.name}.txt"] = licence
        return {path: file.read_binary() for path, file in files.items()}
    except (metadata.PackageNotFoundError, StopIteration, KeyError, OSError) as error:
        raise ClownError(f"{library.package} is missing or damaged; install it with pip") from error


def needed_files(library: Library) -> dict[str, bytes]:
    """Return only the modules that Clown imports, and the licence, for a very small drive."""
    needed = [f"lib/{module}.py" for module, _ in library.modules]
    files = library_files(library).items()
    return {path: data for path, data in files if path in needed or not path.endswith(".py")}
