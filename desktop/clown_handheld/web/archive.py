"""The files inside the page, in one gzip stream that holds each piece once.

It begins with a line of JSON, which gives each file as the spans that it is joined from.
static/archive.js reads it.
"""

import gzip
import io
import json
import zipfile
from itertools import pairwise

_ZIP_HEADER = 30  # bytes before a member's name


def archived(files: dict[str, bytes]) -> bytes:
    """Pack the files."""
    body = bytearray()
    spans: dict[bytes, tuple[int, int]] = {}
    index: dict[str, list[tuple[int, int]]] = {}
    for name, data in files.items():
        pieces = _cut_round_members(data) if name.endswith(".zip") else [data]
        for piece in pieces:
            if piece not in spans:
                spans[piece] = len(body), len(body) + len(piece)
                body += piece
        index[name] = [spans[piece] for piece in pieces]
    return gzip.compress(json.dumps(index, separators=(",", ":")).encode() + b"\n" + body, mtime=0)


def _cut_round_members(data: bytes) -> list[bytes]:
    """Cut a zip before and after each member. They are not compressed, so zips share pieces."""
    cuts = [0]
    for member in zipfile.ZipFile(io.BytesIO(data)).infolist():
        start = member.header_offset + _ZIP_HEADER + len(member.filename.encode())
        cuts += start, start + member.compress_size
    return [data[start:end] for start, end in pairwise([*cuts, len(data)])]
