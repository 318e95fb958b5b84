"""The drive's files as a zip."""

import io
import sys
import zipfile
from pathlib import Path

from .. import ClownError
from ..boards import SUPPORTED
from ..drive.files import PROGRAM, drive_files_or_source
from ..drive.manifest import MANIFEST, digest, read_manifest
from ..outfile import Kind, write_file
from . import require_fit

_UNIX = 3
_PLAIN_FILE = 0o100644 << 16


def write_bundle(
    out: Path, board_id: str | None = None, *, source: bool = False, settings: Path | None = None
) -> None:
    """`settings` only chooses what the board needs. It could hold a password, so it stays out."""
    if settings and not settings.is_file():
        raise ClownError(f"{settings} is not a file")
    files, remarks = drive_files_or_source(board_id, compiled=not source, settings=settings)
    require_fit(board_id, files)
    write_file(out, _zipped(files), Kind("a Clown bundle", _is_bundle))
    if board_id and board_id not in SUPPORTED:
        remarks.append(
            f"Clown does not know the board {board_id!r}, so the bundle holds everything. "
            f"It knows {', '.join(SUPPORTED)}."
        )
    for remark in remarks:
        print(remark, file=sys.stderr)


def _zipped(files: dict[str, bytes]) -> bytes:
    """The same files give the same bytes anywhere."""
    zipped = io.BytesIO()
    with zipfile.ZipFile(zipped, "w") as bundle:
        # The program comes last, so that a board does not start it while it is being unpacked.
        for path in sorted(files, key=lambda path: path == PROGRAM):
            entry = zipfile.ZipInfo(path)  # dated 1980; stored, since zlib's versions differ
            entry.create_system, entry.external_attr = _UNIX, _PLAIN_FILE
            bundle.writestr(entry, files[path])
    return zipped.getvalue()


def _is_bundle(data: bytes) -> bool:
    """It holds only what its manifest vouches for, which a backup of a drive does not."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as bundle:
            listed = read_manifest(bundle.read(MANIFEST))
            paths = set(bundle.namelist()) - {MANIFEST}
            return all(
                path in listed and listed[path] == digest(bundle.read(path)) for path in paths
            )
    except Exception:  # zipfile and its decompressors have an error for each kind of damage
        return False
