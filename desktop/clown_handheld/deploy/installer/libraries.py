"""Adafruit's libraries that the owner already has. Clown uses those and adds nothing to them."""

from dataclasses import dataclass

from ..drive import LIBRARIES
from .paths import within
from .survey import Survey

_IMPORT_PATH = ("", "lib/")  # in the order in which a board searches


@dataclass(frozen=True)
class OwnersLibrary:
    name: str
    files: set[str]  # to be left alone
    lacks: list[str]  # modules that Clown needs


def owners_libraries(survey: Survey) -> list[OwnersLibrary]:
    libraries = []
    for name, (_, needed) in LIBRARIES.items():
        found = {path for path in survey.files if _is_module_of(name, path)}
        theirs = found - survey.ours
        # The very files that we ship, but no install of ours put them there.
        same_as_ours = not found & survey.listed and all(
            survey.holds(f"lib/{path}", survey.shipped[f"lib/{path}"]) for path in needed
        )
        if theirs and not _lacking(needed, theirs):
            # Our .py files beside their .mpy files would win, and so mix two versions.
            libraries.append(OwnersLibrary(name, found - (survey.ours & survey.listed), []))
        elif theirs or same_as_ours:
            libraries.append(OwnersLibrary(name, found, _lacking(needed, found)))
    return libraries


def _is_module_of(library: str, path: str) -> bool:
    module, _, extension = path.rpartition(".")
    places = [folder + library for folder in _IMPORT_PATH]
    return extension in ("py", "mpy") and within(module, places) and "/." not in path


def _lacking(needed: tuple[str, ...], found: set[str]) -> list[str]:
    """A board uses the first copy that it finds, however little that holds."""
    at_top = {path for path in found if not path.startswith("lib/")}
    used = at_top or {path.removeprefix("lib/") for path in found}
    modules = {path.rpartition(".")[0] for path in used}
    return [path for path in needed if path.removesuffix(".py") not in modules]
