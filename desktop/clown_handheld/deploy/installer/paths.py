"""Paths on a drive are text with forward slashes, such as `lib/clown/files.txt`."""

from collections.abc import Iterable

PENDING_MANIFEST = "lib/clown/files.new"  # what an unfinished install set out to write
UNFINISHED = ".clown-part"  # every file is written here first


def within(path: str, places: Iterable[str]) -> bool:
    """It is one of these places, or lies inside one."""
    return any(path == place or path.startswith(f"{place}/") for place in places)


def with_folders(paths: Iterable[str]) -> set[str]:
    """These paths and every folder above them."""
    return {path.rsplit("/", up)[0] for path in paths for up in range(path.count("/") + 1)}


def sidecar(path: str) -> str:
    """Where macOS keeps a file's attributes on a FAT drive."""
    folder, slash, name = path.rpartition("/")
    return f"{folder}{slash}._{name}"
