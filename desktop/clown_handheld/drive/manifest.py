"""The list of our files on a drive: one line a file, with a digest of its contents and its path.

The board reads it to notice missing files, and the installer to tell our files from the owner's.
"""

import hashlib
import re

MANIFEST = "lib/clown/files.txt"

_LINE = re.compile(r"^([0-9a-f]{16}) (.+?)\r?$", re.MULTILINE)


def digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:16]


def with_manifest(files: dict[str, bytes]) -> dict[str, bytes]:
    """Return these files together with a manifest that lists just them."""
    listed = {path: files[path] for path in sorted(files) if path != MANIFEST}
    lines = (f"{digest(data)} {path}\n" for path, data in listed.items())
    return listed | {MANIFEST: "".join(lines).encode()}


def read_manifest(data: bytes) -> dict[str, str]:
    """Return the digest of each path. Damaged lines are left out."""
    return {path: listed for listed, path in _LINE.findall(data.decode(errors="replace"))}
