"""What is on a drive, and whose it is."""

import os
import re
from collections import defaultdict
from pathlib import Path

from ..drive.files import FOLDERS, PROGRAM, SPARE
from ..drive.libraries import LIBRARIES
from ..drive.manifest import MANIFEST, digest, read_manifest
from .paths import PENDING_MANIFEST, UNFINISHED, sidecar, with_folders, within

MANIFESTS = (MANIFEST, PENDING_MANIFEST)

# It stands in for the program during a copy. The loop keeps its words on the board's screen.
PLACEHOLDER = b"""\
import time

print("Clown: files are missing. Run clown install again.")
while True:
    time.sleep(60)
"""

_MOST_READ = 2**20  # no file of ours is as large
_ADAFRUIT = "lib/adafruit_"
_LIBRARY_FOLDERS = [top + library.name for library in LIBRARIES for top in ("", "lib/")]


def _could_be_ours(path: str) -> bool:
    """Tell whether Clown ever writes there. No manifest can claim a file that lies elsewhere."""
    return path == PROGRAM or path.startswith(_ADAFRUIT) or within(path, FOLDERS)


class Survey:
    """A look at a drive that changes nothing. Its paths are in lower case, since FAT ignores case.

    `editions` are the sets of files that this version of Clown may put on a drive, such as its
    source and its compiled form.
    """

    def __init__(self, root: Path, *editions: dict[str, bytes]) -> None:
        self.root = root
        self.spelling: dict[str, str] = {}  # of everything found: files, folders and links
        self.files: set[str] = set()
        self.folders: set[str] = set()
        self._look_into("")
        self.shipped: dict[str, list[bytes]] = defaultdict(list)
        for edition in editions:
            for path, data in edition.items():
                self.shipped[path.lower()].append(data)
        self._claims = {
            (path.lower(), listed)
            for manifest in self.files.intersection(MANIFESTS)
            for path, listed in read_manifest(self.read(manifest)).items()
        }
        self.listed = {path for path, _ in self._claims if _could_be_ours(path)}
        self.places = self.listed | self.shipped.keys()  # where our files lie, now or earlier
        self.ours = {path for path in self.files if self._is_ours(path)}
        self.unfinished = self.files & {UNFINISHED}  # left by an install that was cut short
        self.litter = self.unfinished | self.litter_beside(self.ours | self.places | {UNFINISHED})

    def read(self, path: str) -> bytes:
        """Return a file's contents, or only the start of a very large one."""
        with (self.root / self.spelling[path]).open("rb") as file:
            return file.read(_MOST_READ)

    def size(self, path: str) -> int:
        return (self.root / self.spelling[path]).stat().st_size

    def holds(self, path: str, data: bytes) -> bool:
        """Tell whether this file is on the drive already, and need not be written."""
        path = path.lower()
        if path not in self.files or self.size(path) != len(data):
            return False
        return path == SPARE or self.read(path) == data

    def is_edited_copy(self, path: str, original: str) -> bool:
        """Tell whether a file has most of the lines of our own file `original`."""
        if original.startswith(_ADAFRUIT) or original not in self.shipped or path not in self.files:
            return False
        lines = set(self.shipped[original][0].splitlines()) - {b""}
        return 2 * len(lines.intersection(self.read(path).splitlines())) > len(lines)

    def litter_beside(self, paths: set[str]) -> set[str]:
        """Find what macOS and Python have left beside these files."""
        litter = set(map(sidecar, with_folders(paths))) & self.files
        for path in self.files:
            cached = re.fullmatch(r"(.*/)__pycache__/([^./]+)\.[^/]*pyc", path)
            if cached and f"{cached[1]}{cached[2]}.py" in paths:
                litter.add(path)
        return litter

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
        """Tell whether a file surely holds nothing that the owner wrote."""
        # A library that no install of ours listed is the owner's, even if we ship the same.
        if not _could_be_ours(path) or (path.startswith(_ADAFRUIT) and path not in self.listed):
            return False
        if path == SPARE:
            return True
        data = self.read(path)
        if path in MANIFESTS:
            return not data or bool(read_manifest(data))
        if (path, digest(data)) in self._claims or (path, data) == (PROGRAM, PLACEHOLDER):
            return True
        # It was dragged here, perhaps only in part. An empty file could be anybody's.
        begins_as_ours = any(ours.startswith(data) for ours in self.shipped.get(path, ()))
        return begins_as_ours and (bool(data) or path in self.listed)
