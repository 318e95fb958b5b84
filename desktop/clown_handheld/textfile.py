"""Reads text line by line, however an editor saved it."""

import io
import json
import sys
from collections.abc import Iterator
from pathlib import Path

from . import ClownError

LONGEST_LINE = 1_000_000  # characters; nine rounds with the largest deck take a fifth of that

_BYTE_ORDER_MARK = "\ufeff"
_UNDECODABLE = "\ufffd"


def numbered_lines(path: Path) -> Iterator[tuple[int, str]]:
    """The stripped lines that are not blank, with their numbers. `-` is standard input."""
    source = sys.stdin.fileno() if str(path) == "-" else path
    try:
        with open(source, "rb", closefd=source is path) as file:
            encoding = json.detect_encoding(file.peek(4)[:4])
            yield from _lines(io.TextIOWrapper(file, encoding, errors="replace"))
    except OSError as error:
        # Windows calls opening a folder a matter of permission.
        cause = "it is a folder" if path.is_dir() else error.strerror
        raise ClownError(f"cannot read {path}: {cause}") from error


def _lines(text: io.TextIOWrapper) -> Iterator[tuple[int, str]]:
    for number, line in enumerate(iter(lambda: text.readline(LONGEST_LINE + 1), ""), start=1):
        if _UNDECODABLE in line or "\0" in line:
            raise ClownError(f"line {number}: this is not UTF-8 or UTF-16 text; save it as UTF-8")
        if len(line.removesuffix("\n")) > LONGEST_LINE:
            raise ClownError(f"line {number}: longer than the limit of {LONGEST_LINE:,} characters")
        # Files that were joined together have a mark on later lines too.
        if stripped := line.removeprefix(_BYTE_ORDER_MARK).strip():
            yield number, stripped
