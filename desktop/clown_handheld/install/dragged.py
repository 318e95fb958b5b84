"""Finds another version of Clown that was dragged onto the drive.

No manifest vouches for its files, so an old one cannot be told from one that the owner edited.
A small drive has no room to keep them either. So they all go into a backup on the PC.
"""

from pathlib import PurePosixPath

from ..drive.files import FOLDERS, PROGRAM
from .paths import MODULE_SUFFIXES, within
from .survey import Survey

_PACKAGE = "lib/clown/__init__.py"
_PROGRAM_BEGINS = b'"""Clown: '  # in every version
_MOST_EDITED_FILES = 4  # more are taken for another version, dragged over an install
_CODE_AND_PICTURES = (*MODULE_SUFFIXES, ".pics")


def find_dragged_files(survey: Survey) -> list[str]:
    """List that version's files, in an order of removal that lets a rerun find the rest.

    Other kinds of file stay, such as the owner's notes or a profile for her own board.
    """
    unknown = {path for path in survey.files - survey.ours if within(path, FOLDERS)}
    if PROGRAM in survey.files - survey.ours and survey.read(PROGRAM).startswith(_PROGRAM_BEGINS):
        unknown.add(PROGRAM)
    differing = unknown & survey.shipped.keys()
    came_by_dragging = _PACKAGE in survey.files - survey.listed
    if len(differing) <= (0 if came_by_dragging else _MOST_EDITED_FILES):
        return []
    our_names = {PurePosixPath(path).name for path in survey.shipped}
    dropped_or_moved = {
        path
        for path in unknown - differing
        if path.endswith(_CODE_AND_PICTURES) or PurePosixPath(path).name in our_names
    }
    dropped_or_moved -= survey.litter_beside(unknown)
    # The program goes first, so that it never runs without its files. The signs above go last.
    return sorted(
        differing | dropped_or_moved,
        key=lambda path: (path != PROGRAM, path in differing, path == _PACKAGE, path),
    )
