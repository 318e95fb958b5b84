"""Works out the steps of an install or uninstall. Cut short at any step, either can be rerun."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from ..drive.files import PROGRAM
from ..drive.libraries import LIBRARIES
from ..drive.manifest import MANIFEST, with_manifest
from .backups import find_backups, next_backup
from .libraries import judge_copies
from .paths import MODULE_SUFFIXES, PENDING_MANIFEST, UNFINISHED, with_folders, within
from .steps import Move, Remove, Step, Write
from .survey import MANIFESTS, PLACEHOLDER, Survey

_LARGEST_HELD_TWICE = 32 * 1024  # a Pico W has no room for an old and a new pack of pictures


@dataclass
class Plan:
    steps: list[Step] = field(default_factory=list)
    outcomes: list[str] = field(default_factory=list)  # true once the steps are done
    remarks: list[str] = field(default_factory=list)  # true either way


def plan_install(survey: Survey, wanted: dict[str, bytes], firmware: int) -> Plan:
    plan = Plan()
    ours, unusable = set(survey.ours), set[str]()
    for library in LIBRARIES:
        modules = {path for path in wanted if path.startswith(f"lib/{library.name}")}
        verdict = judge_copies(survey, library, firmware)
        ours -= verdict.built_on
        if modules:
            unusable.update(verdict.unusable)
            faults = sorted(set(verdict.unusable.values()))
            plan.remarks += [f"Clown cannot use your {library.name}: {why}." for why in faults]
        if modules and verdict.usable:
            plan.remarks.append(f"Clown uses the {library.name} that is already on the drive.")
            wanted = {path: data for path, data in wanted.items() if path not in modules}
    wanted = with_manifest(wanted)

    paths = {path.lower() for path in wanted}
    stale = (ours | survey.litter) - paths
    stale |= _emptied_folders(survey, stale) - with_folders(paths)
    in_the_way = _in_the_way(survey, paths | {PENDING_MANIFEST}) - ours - stale
    in_the_way = _outermost(in_the_way | unusable)
    for path in sorted(in_the_way):
        backup = next_backup(survey, path)
        plan.steps.append(Move(survey.spelling[path], backup))
        plan.outcomes.append(f"Your {survey.spelling[path]} is kept as {backup}.")
    stale = {path for path in stale if not within(path, in_the_way)}

    if UNFINISHED in stale:
        plan.steps.append(Remove(UNFINISHED))
    changed = [p for p in wanted if within(p.lower(), in_the_way) or not survey.holds(p, wanted[p])]
    plan.steps += _copying(survey, wanted, changed, stale - {UNFINISHED})
    return plan


def _copying(
    survey: Survey, wanted: dict[str, bytes], changed: list[str], stale: set[str]
) -> list[Step]:
    """Between the placeholder and the program, the board runs none of the half-copied files."""
    if not changed:
        return _removals(survey, stale)
    replaced = survey.ours.intersection(path.lower() for path in changed)
    stale = stale | {path for path in replaced if survey.size(path) > _LARGEST_HELD_TWICE}
    return [
        Write(PROGRAM, PLACEHOLDER),
        # The old manifest vouches for the files not yet replaced, and this one for the rest.
        Write(PENDING_MANIFEST, wanted[MANIFEST]),
        *_removals(survey, stale - {PENDING_MANIFEST}),
        *(Write(path, wanted[path]) for path in changed if path not in (MANIFEST, PROGRAM)),
        Write(MANIFEST, wanted[MANIFEST]),
        Remove(PENDING_MANIFEST),
        Write(PROGRAM, wanted[PROGRAM]),
    ]


def plan_uninstall(survey: Survey, firmware: int) -> Plan:
    verdicts = (judge_copies(survey, library, firmware) for library in LIBRARIES)
    theirs = {path for verdict in verdicts for path in verdict.built_on}
    ours = survey.ours - theirs
    gone = ours | survey.litter if ours or UNFINISHED in survey.litter else set()
    gone |= _emptied_folders(survey, gone)
    plan = Plan(_removals(survey, gone))

    taken = survey.spelling.keys() - gone
    for original, _, backup in find_backups(survey):
        name = survey.spelling[backup]
        if original in taken or survey.is_edited_copy(backup, original):
            plan.remarks.append(f"Your {name} stays under that name.")
        else:
            taken.add(original)
            old_name = name.rpartition(".")[0]
            plan.steps.append(Move(name, old_name))
            plan.outcomes.append(f"Your {old_name} is back.")
    for path in sorted((survey.files & survey.listed) - ours - theirs):
        plan.remarks.append(f"Your {survey.spelling[path]} stays: it is not as Clown wrote it.")
    return plan


def _in_the_way(survey: Survey, paths: set[str]) -> set[str]:
    """Whatever has a name that we need, or would be run or imported instead of a file of ours."""
    folders = with_folders(paths) - paths
    clashes = paths | (folders - survey.folders)
    modules = {path.rpartition(".")[0] for path in paths if path.endswith(MODULE_SUFFIXES)}
    shadowing_folders = (modules - folders) & survey.folders  # a folder beats a file
    shadowing_sources = {f"{module}.py" for module in modules} & survey.files  # which beat .mpy
    # A board searches the top of the drive before lib/.
    at_the_top = (survey.folders & {"clown"}) | (survey.files & {"clown.py", "clown.mpy"})
    # A compiled package may have no __init__ of its own.
    starters = {f"{name}/__init__{end}" for name in folders - {"lib"} for end in MODULE_SUFFIXES}
    shadows = {"code.txt"} | shadowing_folders | shadowing_sources | at_the_top | starters
    return (clashes | shadows) & survey.spelling.keys()


def _outermost(paths: set[str]) -> set[str]:
    return {path for path in paths if not within(path, paths - {path})}


def _emptied_folders(survey: Survey, gone: set[str]) -> set[str]:
    """Our folders that hold nothing once these files are gone. lib/ is the firmware's."""
    files = gone | survey.places
    folders = (with_folders(files) - files - {"lib"}) & survey.folders
    return folders - with_folders(survey.spelling.keys() - gone - folders)


def _removals(survey: Survey, paths: Iterable[str]) -> list[Step]:
    """The program goes first, so that it never runs without its files, and the manifests go last
    of the files, so that a rerun still knows which are ours. A folder follows its contents."""
    order = sorted(paths, reverse=True)
    order.sort(key=lambda path: (path in survey.folders, path in MANIFESTS, path != PROGRAM))
    return [Remove(survey.spelling[path]) for path in order]
