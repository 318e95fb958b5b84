"""The drive's files as a zip."""

import os
import zipfile
from pathlib import Path

from .. import ClownError
from .drive import PROGRAM, drive_files

_UNIX = 3
_PLAIN_FILE = 0o100644 << 16


def write_bundle(out: Path) -> None:
    """The same sources give the same bytes anywhere, and `out` is never left half written."""
    if out.is_dir():
        raise ClownError(f"{out} is a folder; name the zip to write, such as {out / 'clown.zip'}")
    files = drive_files()
    unfinished = out.with_name(f".{out.name}.{os.getpid()}")
    try:
        with zipfile.ZipFile(unfinished, "x") as bundle:
            # The program comes last, so that a board does not start it while it is being unpacked.
            for path in sorted(files, key=lambda path: path == PROGRAM):
                entry = zipfile.ZipInfo(path)  # dated 1980; stored, since zlib's versions differ
                entry.create_system, entry.external_attr = _UNIX, _PLAIN_FILE
                bundle.writestr(entry, files[path])
        unfinished.replace(out)
    except OSError as error:
        raise ClownError(f"cannot write {out}: {error.strerror}") from error
    finally:
        if os.path.exists(unfinished):
            unfinished.unlink()
