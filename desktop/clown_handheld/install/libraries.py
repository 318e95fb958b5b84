"""The owner's copies of Adafruit's libraries. Clown uses a sound one, and adds nothing to it."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from ..drive.libraries import Library
from .judging import fault_of_module
from .paths import MODULE_SUFFIXES, within
from .survey import Survey

_IMPORT_PATH = ("", "lib/")  # in the order in which a board searches


@dataclass
class Verdict:
    unusable: dict[str, str] = field(default_factory=dict)  # the fault of each file or folder
    usable: bool = False  # an import finds a sound copy once those are out of the way
    built_on: set[str] = field(default_factory=set)  # files of ours that this copy needs


def judge_copies(survey: Survey, library: Library, firmware: int) -> Verdict:
    """Judge the copies in the order in which an import finds them, up to the first sound one."""
    verdict = Verdict()
    for copy in _copies(survey, library):
        modules = {path for path in survey.files if _is_module_of(copy, path)}
        ours, theirs = modules & survey.ours, modules - survey.ours
        if not theirs and any(within(path, [copy]) for path in survey.listed):
            continue
        # Their files are tried alone first, since ours among them would mix two versions.
        for needed in (set(), ours):
            fault = _fault(survey, library, copy, theirs | needed, firmware)
            if not fault:
                return Verdict(verdict.unusable, usable=True, built_on=needed)
        # Our files must not go into a backup, or uninstalling would bring them back.
        verdict.unusable |= dict.fromkeys(theirs if ours else [copy], fault)
    return verdict


def _copies(survey: Survey, library: Library) -> Iterator[str]:
    for stem in (folder + library.name for folder in _IMPORT_PATH):
        yield from survey.folders & {stem}
        yield from (stem + suffix for suffix in MODULE_SUFFIXES if stem + suffix in survey.files)


def _is_module_of(copy: str, path: str) -> bool:
    return within(path, [copy]) and path.endswith(MODULE_SUFFIXES) and "/." not in path


def _fault(survey: Survey, library: Library, copy: str, files: set[str], firmware: int) -> str:
    for module, name in library.modules:
        stem = copy.partition(library.name)[0] + module
        if stem in survey.folders and within(stem, [copy]):  # a folder hides a file of its name
            stem += "/__init__"
        path = next((stem + suffix for suffix in MODULE_SUFFIXES if stem + suffix in files), None)
        if not path:
            return f"{stem}.py is missing"
        if fault := fault_of_module(library, name, path, survey.read(path), firmware):
            return f"{survey.spelling[path]} {fault}"
    return ""
