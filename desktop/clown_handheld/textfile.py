"""Reads a user's file, however an editor saved it and however large it is."""

import io
import json
import sys
from collections.abc import Iterator
from pathlib import Path

from . import ClownError

LONGEST_LINE = 1_000_000  # characters; nine rounds with the largest deck take a fifth of that
LARGEST_SMALL_FILE = 2**20

_BYTE_ORDER_MARK = "\ufeff"
_UNDECODABLE = "\ufffd"
_TELLING_BYTES = 4  # so many at a file's start tell its encoding


def read_small_file(path: Path) -> bytes:
    """Return the contents of a file such as settings.toml, and refuse one of over 1 MB."""
    try:
        with path.open("rb") as file:
            data = file.read(LARGEST_SMALL_FILE + 1)
    except OSError as error:
        raise _unreadable(path, error) from error
    if len(data) > LARGEST_SMALL_FILE:
        raise ClownError(f"{path} is larger than the limit of 1 MB")
    return data


def decoded(data: bytes) -> str:
    """Turn UTF-8, UTF-16 or UTF-32 into text, with a mark in place of any other byte."""
    return data.decode(json.detect_encoding(data), errors="replace")


def numbered_lines(path: Path) -> Iterator[tuple[int, str]]:
    """Yield the stripped lines that are not blank, with their numbers. `-` is standard input."""
    source = sys.stdin.fileno() if str(path) == "-" else path
    try:
        with open(source, "rb", closefd=source is path) as file:
            encoding = json.detect_encoding(file.peek(_TELLING_BYTES)[:_TELLING_BYTES])
            yield from _lines(io.TextIOWrapper(file, encoding, errors="replace"))
    except OSError as error:
        raise _unreadable(path, error) from error


def _lines(text: io.TextIOWrapper) -> Iterator[tuple[int, str]]:
    for number, line in enumerate(iter(lambda: text.readline(LONGEST_LINE + 1), ""), start=1):
        if _UNDECODABLE in line or "\0" in line:
            raise ClownError(f"line {number}: this is not UTF-8 or UTF-16 text; save it as UTF-8")
        if len(line.removesuffix("\n")) > LONGEST_LINE:
            raise ClownError(f"line {number}: longer than the limit of {LONGEST_LINE:,} characters")
        # Files that were joined together have a mark on later lines too.
        if stripped := line.removeprefix(_BYTE_ORDER_MARK).strip():
            yield number, stripped


def _unreadable(path: Path, error: OSError) -> ClownError:
    # Windows calls opening a folder a matter of permission.
    cause = "it is a folder" if path.is_dir() else error.strerror
    return ClownError(f"cannot read {path}: {cause}")
