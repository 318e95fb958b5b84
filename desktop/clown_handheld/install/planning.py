"""Works out the steps of an install or uninstall. Cut short at any step, either can be rerun."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from ..drive.files import FOLDERS, PROGRAM, SPARE
from ..drive.libraries import LIBRARIES
from ..drive.manifest import MANIFEST, with_manifest
from .backups import find_backups, next_backup, next_folder_on_pc
from .dragged import find_dragged_files
from .libraries import judge_copies
from .paths import MODULE_SUFFIXES, PENDING_MANIFEST, with_folders, within
from .steps import CopyToPC, Move, Remove, Step, Write
from .survey import MANIFESTS, PLACEHOLDER, Survey

_LARGEST_HELD_TWICE = 32 * 1024  # a Pico W has no room for an old and a new pack of pictures


@dataclass
class Plan:
    steps: list[Step] = field(default_factory=list)
    outcomes: list[str] = field(default_factory=list)  # true once the steps are done
    remarks: list[str] = field(default_factory=list)  # true either way


def plan_install(survey: Survey, wanted: dict[str, bytes], firmware: int) -> Plan:
    """Plan to give the drive these files. `firmware` is CircuitPython's major version."""
    plan = Plan()
    cleared = _clear_dragged_version(survey, plan)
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
    stale = (ours | survey.litter) - paths - cleared
    stale |= _emptied_folders(survey, stale | cleared) - with_folders(paths)
    in_the_way = _in_the_way(survey, paths | {PENDING_MANIFEST}) - ours - stale - cleared
    in_the_way = _outermost(in_the_way | unusable)
    for path in sorted(in_the_way):
        backup = next_backup(survey, path)
        plan.steps.append(Move(survey.spelling[path], backup))
        plan.outcomes.append(f"Your {survey.spelling[path]} is kept as {backup}.")
    stale = {path for path in stale if not within(path, in_the_way)}

    changed = [
        path
        for path, data in wanted.items()
        if within(path.lower(), in_the_way) or not survey.holds(path, data)
    ]
    plan.steps += _copying(survey, wanted, changed, stale) if changed else _removals(survey, stale)
    return plan


def plan_uninstall(survey: Survey, firmware: int) -> Plan:
    """Plan to remove our files, and to give the owner's backups their names back."""
    plan = Plan()
    cleared = _clear_dragged_version(survey, plan)
    verdicts = (judge_copies(survey, library, firmware) for library in LIBRARIES)
    built_on = {path for verdict in verdicts for path in verdict.built_on}
    ours = survey.ours - built_on
    gone = ours | cleared | survey.unfinished
    if gone:
        gone |= survey.litter
    gone |= _emptied_folders(survey, gone)
    plan.steps += _removals(survey, gone - cleared)

    taken = survey.spelling.keys() - gone
    for backup in find_backups(survey):
        name = survey.spelling[backup.path]
        if backup.original in taken or survey.is_edited_copy(backup.path, backup.original):
            plan.remarks.append(f"Your {name} stays under that name.")
        else:
            taken.add(backup.original)
            old_name = name.rpartition(".")[0]
            plan.steps.append(Move(name, old_name))
            plan.outcomes.append(f"Your {old_name} is back.")
    for path in sorted((survey.files & survey.listed) - gone - built_on):
        plan.remarks.append(f"Your {survey.spelling[path]} stays: it is not as Clown wrote it.")
    return plan


def _clear_dragged_version(survey: Survey, plan: Plan) -> set[str]:
    """Add the steps that move another version's files to the PC, and return what they remove."""
    paths = find_dragged_files(survey)
    if not paths:
        return set()
    folder, litter = next_folder_on_pc(), survey.litter_beside(set(paths))
    whole_version = {path for path in survey.files if within(path, [PROGRAM, *FOLDERS])} - litter
    plan.steps.append(CopyToPC(sorted(survey.spelling[path] for path in whole_version), folder))
    plan.steps += _removals(survey, litter) + [Remove(survey.spelling[path]) for path in paths]
    plan.outcomes.append(
        f"The drive held another version of Clown. Its files, with any changes that you made to "
        f"them, are kept in {folder}."
    )
    return litter.union(paths)


def _copying(
    survey: Survey, wanted: dict[str, bytes], changed: list[str], stale: set[str]
) -> list[Step]:
    """List the steps of the copy. The board never runs the program among half-copied files."""
    replaced = survey.ours.intersection(path.lower() for path in changed)
    too_large = {path for path in replaced if survey.size(path) > _LARGEST_HELD_TWICE}
    # The board can use the spare only if it lies in one piece. That is likeliest near the end,
    # when the other files have filled the gaps.
    ordinary = sorted(set(changed) - {MANIFEST, PROGRAM}, key=lambda path: (path == SPARE, path))
    return [
        # Removing comes first, since a drag that overflowed leaves no room for a single file.
        *_removals(survey, (stale | too_large | survey.ours & {PROGRAM}) - {PENDING_MANIFEST}),
        Write(PROGRAM, PLACEHOLDER),
        # The old manifest vouches for the files not yet replaced, and this one for the rest.
        Write(PENDING_MANIFEST, wanted[MANIFEST]),
        *(Write(path, wanted[path]) for path in ordinary),
        Write(MANIFEST, wanted[MANIFEST]),
        Remove(PENDING_MANIFEST),
        Write(PROGRAM, wanted[PROGRAM]),
    ]


def _in_the_way(survey: Survey, paths: set[str]) -> set[str]:
    """Find whatever has a name that we need, or would be run or imported instead of ours."""
    folders = with_folders(paths) - paths
    clashes = paths | (folders - survey.folders)
    modules = {path.rpartition(".")[0] for path in paths if path.endswith(MODULE_SUFFIXES)}
    # A board prefers a folder to a .py file, and that to an .mpy file.
    hiding_folders = (modules - folders) & survey.folders
    hiding_sources = {f"{module}.py" for module in modules} & survey.files
    # It also searches the top of the drive before lib/.
    at_the_top = (survey.folders & {"clown"}) | (survey.files & {"clown.py", "clown.mpy"})
    hiding = {"code.txt"} | hiding_folders | hiding_sources | at_the_top
    return (clashes | hiding) & survey.spelling.keys()


def _outermost(paths: set[str]) -> set[str]:
    return {path for path in paths if not within(path, paths - {path})}


def _emptied_folders(survey: Survey, gone: set[str]) -> set[str]:
    """Find our folders that hold nothing once these files are gone. lib/ is the firmware's."""
    files = gone | survey.places
    folders = (with_folders(files) - files - {"lib"}) & survey.folders
    folders |= {folder for folder in survey.folders if within(folder, FOLDERS)}
    return folders - with_folders(survey.spelling.keys() - gone - folders)


def _removals(survey: Survey, paths: Iterable[str]) -> list[Step]:
    """List the steps that remove these files and folders.

    The program goes first, so that it never runs without its files. The manifests go last of the
    files, so that a rerun still knows which are ours. A folder follows its contents.
    """
    order = sorted(paths, reverse=True)
    order.sort(key=lambda path: (path in survey.folders, path in MANIFESTS, path != PROGRAM))
    return [Remove(survey.spelling[path]) for path in order]
