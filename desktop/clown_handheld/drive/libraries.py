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


def _driver(name: str, class_name: str, oldest: tuple[int, int, int], *signs: str) -> Library:
    """Before `oldest`, its base class was one that CircuitPython 10 dropped."""
    package = name.replace("_", "-").replace("adafruit", "adafruit-circuitpython")
    return Library(name, package, ((name, class_name),), oldest, ("displayio.Display", *signs))


DRIVERS = {
    "ST7789": _driver("adafruit_st7789", "ST7789", (1, 6, 0)),
    "ST7735R": _driver("adafruit_st7735r", "ST7735R", (1, 6, 2)),
    "ILI9341": _driver("adafruit_ili9341", "ILI9341", (1, 4, 2)),
    "SSD1306": _driver("adafruit_displayio_ssd1306", "SSD1306", (3, 0, 0), "import Display as"),
    "SH1106": _driver("adafruit_displayio_sh1106", "SH1106", (1, 3, 2)),
}
LIBRARIES = (TEXT, *DRIVERS.values())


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
