"""Puts the page together from static/, MicroPython, the drive, and a zip for each board."""

import base64
import html
import json
import re
from pathlib import Path

from ..drive.files import drive_files
from ..outfile import starting_with, write_file
from .archive import archived
from .board import board_files
from .licences import licences_html
from .pictures import data_url, face
from .rules import rules_html
from .runtime import load_runtime
from .words import read_words
from .zips import ANY_BOARD, offers, zips_for

PAGE = starting_with(rb'<!doctype html>.{0,99}"generator" content="Clown">', "a Clown page")

_STATIC = Path(__file__).with_name("static")
_STYLES = ("case", "corner")
_SCRIPTS = """
archive words screen speaker buttons fingers storage toy portrait clowns family boards
installing main
"""
_FACE_SIZE = (40, 48)


def write_page(out: Path) -> None:
    write_file(out, build_page(), PAGE)


def build_page(links: str = "", policy: str = "") -> bytes:
    """Return the page. An app adds `links` to its other files, and the `policy` to allow them."""
    runtime, words, offered = load_runtime(), read_words(), offers()
    facts = {"words": words, "offers": [each._asdict() for each in offered], "anyBoard": ANY_BOARD}
    files = {f"/{path}": data for path, data in board_files().items()}
    files |= {"micropython.wasm": runtime.wasm, "corner.json": json.dumps(facts).encode()}
    page = filled(
        "page.html",
        links=links,
        policy=policy,
        style="\n".join(filled(f"{name}.css") for name in _STYLES),
        face=data_url(face(*_FACE_SIZE)),
        no_script="".join(
            f'<span lang="{code}">{html.escape(words[code]["no_script"])}</span>'
            for code in sorted(words, key=lambda code: code != "en")
        ),
        rules=rules_html(),
        licences=licences_html(drive_files()),
        archive=base64.b64encode(archived(files | zips_for(offered))).decode(),
        loader=runtime.loader,
        script="\n".join(filled(f"{name}.js") for name in _SCRIPTS.split()),
    )
    return page.encode()


def filled(name: str, /, **slots: str) -> str:
    """Read a file of static/, and fill in each of its {{slots}}."""
    text = (_STATIC / name).read_text(encoding="utf-8")
    return re.sub(r"\{\{(\w+)\}\}", lambda slot: slots[slot[1]], text)
