"""Writes the drive's files to a zip."""

import io
import sys
import zipfile
from pathlib import Path

from .. import ClownError
from ..boards import SUPPORTED
from ..drive.files import PROGRAM, drive_files_or_source
from ..drive.manifest import MANIFEST, digest, read_manifest
from ..outfile import Kind, write_file
from .room import require_fit
from .settings import check_settings
from .suitability import remarks_on_board, require_suitable

_UNIX = 3
_PLAIN_FILE = 0o100644 << 16


def write_bundle(
    out: Path, board_id: str | None = None, *, source: bool = False, settings: Path | None = None
) -> None:
    """Write the zip, after the checks of an install.

    The settings only choose what the board needs. They could hold a password, so they stay out.
    """
    if settings and not settings.is_file():
        raise ClownError(f"{settings} is not a file")
    if board_id:
        require_suitable(board_id)
    needs_trial = settings or (board_id and board_id not in SUPPORTED)
    faults = check_settings(board_id, settings) if needs_trial else []
    files, remarks = drive_files_or_source(board_id, compiled=not source, settings=settings)
    require_fit(board_id, files)
    write_file(out, zipped(files), Kind("a Clown bundle", _is_bundle))
    faults += remarks_on_board(board_id) if board_id else []
    if settings and not faults:
        remarks.append(f"All is well with {settings}. Copy it onto the drive yourself.")
    for remark in remarks + faults:
        print(remark, file=sys.stderr)


def zipped(files: dict[str, bytes]) -> bytes:
    """Pack the files so that the same ones give the same bytes on any computer."""
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as bundle:
        # The program comes last, so that a board does not start it while it is being unpacked.
        for path in sorted(files, key=lambda path: path == PROGRAM):
            entry = zipfile.ZipInfo(path)  # dated 1980; stored, since zlib's versions differ
            entry.create_system, entry.external_attr = _UNIX, _PLAIN_FILE
            bundle.writestr(entry, files[path])
    return file.getvalue()


def _is_bundle(data: bytes) -> bool:
    """Tell whether a zip holds only what its manifest vouches for. A drive's backup holds more."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as bundle:
            listed = read_manifest(bundle.read(MANIFEST))
            paths = set(bundle.namelist()) - {MANIFEST}
            return all(
                path in listed and listed[path] == digest(bundle.read(path)) for path in paths
            )
    except Exception:  # zipfile and its decompressors have an error for each kind of damage
        return False
