"""The CIRCUITPY drive as the firmware finds it in flash: a FAT volume."""

import posixpath
import random

import fatfs

from .. import ClownError


def fat_volume(files: dict[str, bytes], size: int) -> bytes:
    storage = bytearray(size)
    partition = fatfs.create_extended_partition(fatfs.RamDisk(storage))
    partition.mkfs()
    partition.mount()
    try:
        for path, contents in sorted(files.items()):
            partition.makedirs(posixpath.dirname(path), exist_ok=True)
            partition.write_file(f"/{path}", contents)
            if partition.read_file(f"/{path}") != contents:  # a full volume cuts it short
                raise ClownError(f"{path} does not fit on the board's drive")
    finally:
        partition.unmount()
    return bytes(storage)


def place_of(path: str, files: dict[str, bytes], size: int) -> int:
    """Tell where in the volume a file's bytes begin. On a fresh volume they lie in one piece."""
    marked = random.Random(0).randbytes(len(files[path]))
    return fat_volume(files | {path: marked}, size).index(marked)
