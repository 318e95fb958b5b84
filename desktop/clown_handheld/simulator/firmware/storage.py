"""Who may write to the drive, and the flash under it, which is erased in blocks of 4 KB."""

from .chip import world

_BLOCK = 4096
_SECTOR = 512
_SECTORS_BEFORE_A_FILE = 3  # in its first block; files do not begin where blocks do
_ERASE_MICROSECONDS = 45_000
_PROGRAM_MICROSECONDS = 800  # for each sector
_BLANK_SECTOR = b"\xff" * _SECTOR

_cached: list[tuple[str, int, bytes]] = []  # what was written, and is not yet in the flash


class _Mount:
    @property
    def readonly(self) -> bool:
        return world.computer_may_write


def getmount(_path: str) -> _Mount:
    return _Mount()


def remount(_path: str, readonly: bool = False) -> None:
    if world.usb_connected:
        raise RuntimeError("Cannot remount path when visible via USB.")
    world.computer_may_write = readonly


def cache(path: str, offset: int, data: bytes) -> None:
    if offset % _SECTOR or len(data) % _SECTOR:
        raise ValueError("only whole sectors reach the flash without closing the file")
    if _cached and _cached[-1][0] == path and _cached[-1][1] + len(_cached[-1][2]) == offset:
        _, offset, earlier = _cached.pop()  # The firmware gathers a block's sectors for one erase.
        data = earlier + data
    _cached.append((path, offset, data))


def flush() -> None:
    """Erase each block that was written to, and write it again. Its other bytes stay blank."""
    while _cached:
        path, offset, data = _cached.pop(0)
        first = offset - (offset + _SECTORS_BEFORE_A_FILE * _SECTOR) % _BLOCK
        for block in range(first, offset + len(data), _BLOCK):
            if block < 0 or block + _BLOCK > world.drive.size(path):
                world.erases_beside_files += 1
            world.count_erase("drive")
            for at in range(max(block, 0), min(block + _BLOCK, world.drive.size(path)), _SECTOR):
                world.drive.overwrite(path, at, _BLANK_SECTOR)
                world.advance(_ERASE_MICROSECONDS * _SECTOR // _BLOCK)
            for at in range(max(block, offset), min(block + _BLOCK, offset + len(data)), _SECTOR):
                world.drive.overwrite(path, at, data[at - offset : at - offset + _SECTOR])
                world.advance(_PROGRAM_MICROSECONDS)
