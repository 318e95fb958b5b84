"""Puts the page together from static/, MicroPython, the drive, and a bundle for each board."""

import base64
import contextlib
import io
import re
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from ..boards import SUPPORTED
from ..drive.files import drive_files
from ..install.bundle import write_bundle
from ..outfile import starting_with, write_file
from . import guide
from .archive import archived
from .board import board_files
from .runtime import load_runtime

_STATIC = Path(__file__).with_name("static")
_SCRIPTS = ("archive", "screen", "speaker", "buttons", "storage", "toy", "corner", "main")
_KIND = starting_with(rb'<!doctype html>.{0,99}"generator" content="Clown">', "a Clown page")


def write_page(out: Path) -> None:
    write_file(out, build_page(), _KIND)


def build_page() -> bytes:
    runtime = load_runtime()
    files = {f"/{path}": data for path, data in board_files().items()}
    files |= {"micropython.wasm": runtime.wasm, **_bundles()}
    parts = {
        "style": _static("page.css"),
        "loader": runtime.loader,
        "script": "\n".join(_static(f"{name}.js") for name in _SCRIPTS),
        "archive": base64.b64encode(archived(files)).decode(),
        "boards": guide.board_options(),
        "licences": guide.licences(drive_files()),
        **guide.pictures(),
    }
    return re.sub(r"\{\{(\w+)\}\}", lambda slot: parts[slot[1]], _static("page.html")).encode()


def _bundles() -> dict[str, bytes]:
    """Written by `clown bundle` itself. What it has to remark is said once, not for each board."""
    with TemporaryDirectory() as folder, contextlib.redirect_stderr(io.StringIO()) as remarks:
        paths = {board: Path(folder, f"clown-{board}.zip") for board in SUPPORTED}
        for board, path in paths.items():
            write_bundle(path, board)
        bundles = {path.name: path.read_bytes() for path in paths.values()}
    sys.stderr.writelines(dict.fromkeys(remarks.getvalue().splitlines(keepends=True)))
    return bundles


def _static(name: str) -> str:
    return (_STATIC / name).read_text(encoding="utf-8")
