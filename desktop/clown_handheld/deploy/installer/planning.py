"""Works out the steps of an install or uninstall. Cut short at any step, either can be rerun."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from ... import ClownError
from ..drive import PROGRAM
from ..manifest import MANIFEST, with_manifest
from .backups import find_backups, next_backup
from .libraries import owners_libraries
from .paths import PENDING_MANIFEST, UNFINISHED, with_folders, within
from .steps import Move, Remove, Step, Write
from .survey import MANIFESTS, PLACEHOLDER, Survey


@dataclass
class Plan:
    steps: list[Step] = field(default_factory=list)
    outcomes: list[str] = field(default_factory=list)  # true once the steps are done
    remarks: list[str] = field(default_factory=list)  # true either way


def plan_install(survey: Survey) -> Plan:
    plan = Plan()
    wanted, ours = dict(survey.shipped), set(survey.ours)
    for library in owners_libraries(survey):
        if library.lacks:
            raise ClownError(
                f"the drive's own {library.name} lacks {' and '.join(library.lacks)}; "
                "copy the whole library onto the drive, or remove it"
            )
        plan.remarks.append(f"Clown uses the {library.name} that is already on the drive.")
        ours -= library.files
        places = (f"lib/{library.name}", f"lib/{library.name}.py")
        wanted = {path: data for path, data in wanted.items() if not within(path, places)}
    wanted = with_manifest(wanted)

    paths = {path.lower() for path in wanted}
    stale = (ours | survey.litter) - paths
    stale |= _emptied_folders(survey, stale) - with_folders(paths)
    in_the_way = _in_the_way(survey, paths | {PENDING_MANIFEST}) - ours - stale
    for path in sorted(in_the_way):
        backup = next_backup(survey, path)
        plan.steps.append(Move(survey.spelling[path], backup))
        plan.outcomes.append(f"Your {survey.spelling[path]} is kept as {backup}.")
    stale = {path for path in stale if not within(path, in_the_way)}

    if UNFINISHED in stale:
        plan.steps.append(Remove(UNFINISHED))
    plan.steps += _copying(survey, wanted, stale - {UNFINISHED})
    return plan


def _copying(survey: Survey, wanted: dict[str, bytes], stale: set[str]) -> list[Step]:
    """Between the placeholder and the program, the board runs none of the half-copied files."""
    changed = [path for path, data in wanted.items() if not survey.holds(path, data)]
    if not changed:
        return _removals(survey, stale)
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


def plan_uninstall(survey: Survey) -> Plan:
    theirs = {path for library in owners_libraries(survey) for path in library.files}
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
    modules = {path.removesuffix(".py") for path in paths if path.endswith(".py")}
    shadowing_folders = (modules - folders) & survey.folders  # a folder beats a .py file
    shadows = {"code.txt", *_shadows_of_lib(survey, paths)} | shadowing_folders
    return (clashes | shadows) & survey.spelling.keys()


def _shadows_of_lib(survey: Survey, paths: set[str]) -> Iterator[str]:
    """A board searches the top of the drive before lib/."""
    for name in {path.split("/")[1].removesuffix(".py") for path in paths if within(path, ["lib"])}:
        yield from survey.folders & {name}
        yield from survey.files & {f"{name}.py", f"{name}.mpy"}


def _emptied_folders(survey: Survey, gone: set[str]) -> set[str]:
    """Our folders that hold nothing once these files are gone. lib/ is the firmware's."""
    files = gone | survey.listed | {path.lower() for path in survey.shipped}
    folders = (with_folders(files) - files - {"lib"}) & survey.folders
    return folders - with_folders(survey.spelling.keys() - gone - folders)


def _removals(survey: Survey, paths: Iterable[str]) -> list[Step]:
    """The program goes first, so that it never runs without its files, and the manifests go last
    of the files, so that a rerun still knows which are ours. A folder follows its contents."""
    order = sorted(paths, reverse=True)
    order.sort(key=lambda path: (path in survey.folders, path in MANIFESTS, path != PROGRAM))
    return [Remove(survey.spelling[path]) for path in order]
