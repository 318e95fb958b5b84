"""What is on a drive, and whose it is."""

import os
import re
from pathlib import Path

from ..drive.files import FOLDERS, PROGRAM
from ..drive.libraries import LIBRARIES
from ..drive.manifest import MANIFEST, digest, read_manifest
from .paths import MODULE_SUFFIXES, PENDING_MANIFEST, UNFINISHED, sidecar, with_folders, within

MANIFESTS = (MANIFEST, PENDING_MANIFEST)

# It stands in for the program during a copy. The loop keeps its words on the board's screen.
PLACEHOLDER = b"""\
import time

print("Clown: files are missing. Run clown install again.")
while True:
    time.sleep(60)
"""

# The first release's four folders. Dragged onto a drive, they came with no manifest.
RELEASED = read_manifest(Path(__file__).with_name("released.txt").read_bytes())

_LIBRARY_FILES = {
    f"lib/{module}{suffix}"
    for library in LIBRARIES
    for module, _ in library.modules
    for suffix in MODULE_SUFFIXES
}
_LIBRARY_FOLDERS = [top + library.name for library in LIBRARIES for top in ("", "lib/")]


def _could_be_ours(path: str) -> bool:
    """Nothing elsewhere is ever taken for ours, whatever a manifest says."""
    return path == PROGRAM or path in _LIBRARY_FILES or within(path, FOLDERS)


class Survey:
    """A look at a drive that changes nothing. Its paths are in lower case, since FAT ignores case.

    `shipped` is all that this version of Clown may put on a drive, as source or compiled.
    """

    def __init__(self, root: Path, shipped: dict[str, bytes]) -> None:
        self.root = root
        self.spelling: dict[str, str] = {}  # of everything found: files, folders and links
        self.files: set[str] = set()
        self.folders: set[str] = set()
        self._look_into("")
        self._shipped = {path.lower(): data for path, data in shipped.items()}
        self._claims = {
            (path.lower(), listed)
            for manifest in self.files.intersection(MANIFESTS)
            for path, listed in read_manifest(self.read(manifest)).items()
        }
        self.listed = {path for path, _ in self._claims if _could_be_ours(path)}
        self.places = self.listed | self._shipped.keys() | RELEASED.keys()  # now or earlier
        self.ours = {path for path in self.files if self._is_ours(path)}
        self.litter = self._find_litter()

    def read(self, path: str) -> bytes:
        return (self.root / self.spelling[path]).read_bytes()

    def size(self, path: str) -> int:
        return (self.root / self.spelling[path]).stat().st_size

    def holds(self, path: str, data: bytes) -> bool:
        return path.lower() in self.files and self.read(path.lower()) == data

    def is_edited_copy(self, path: str, original: str) -> bool:
        """Most lines of our own file `original` are in it."""
        if original in _LIBRARY_FILES:
            return False
        lines = set(self._shipped.get(original, b"").splitlines()) - {b""}
        kept = lines.intersection(self.read(path).splitlines()) if path in self.files else set()
        return 2 * len(kept) > len(lines)

    def _look_into(self, folder: str) -> None:
        for entry in list(os.scandir(self.root / folder)):
            spelling = folder + entry.name
            path = spelling.lower()
            self.spelling[path] = spelling
            if entry.is_file(follow_symlinks=False):
                self.files.add(path)
            elif entry.is_dir(follow_symlinks=False):
                self.folders.add(path)
                if path == "lib" or within(path, [*FOLDERS, *_LIBRARY_FOLDERS]):
                    self._look_into(f"{spelling}/")

    def _is_ours(self, path: str) -> bool:
        """It holds nothing that the owner wrote."""
        # A library that no install of ours listed is the owner's, even if we ship the same.
        if not _could_be_ours(path) or path in _LIBRARY_FILES - self.listed:
            return False
        data = self.read(path)
        if path in MANIFESTS:
            return not data or bool(read_manifest(data))
        if (path, digest(data)) in self._claims or (path, data) == (PROGRAM, PLACEHOLDER):
            return True
        if RELEASED.get(path) == digest(data):
            return True
        # Dragged here by hand, perhaps only in part. An empty file could be anybody's.
        begins_as_ours = path in self._shipped and self._shipped[path].startswith(data)
        return begins_as_ours and (bool(data) or path in self.listed)

    def _find_litter(self) -> set[str]:
        """What macOS, Python and an interrupted install leave beside our files."""
        paths = self.ours | self.places | {UNFINISHED}
        litter = {UNFINISHED, *map(sidecar, with_folders(paths))} & self.files
        for path in self.files:
            compiled = re.fullmatch(r"(.*/)__pycache__/([^./]+)\.[^/]*pyc", path)
            if compiled and f"{compiled[1]}{compiled[2]}.py" in paths:
                litter.add(path)
        return litter
