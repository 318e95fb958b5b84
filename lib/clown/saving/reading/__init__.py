"""Reads saves. That happens only at power-on, so this code leaves the heap."""

import struct

from clown.saving.blocks import BLOCK_HEAD, CHECKSUM_SIZE, ENTRY_HEAD, HEADER, MARK, Copy, checksum
from clown.saving.store import Store

TYPE_CHECKING = False
if TYPE_CHECKING:
    from hardware.storage import Page, Spare

_BLOCK_HEAD_SIZE = struct.calcsize(BLOCK_HEAD)
_ENTRY_HEAD_SIZE = struct.calcsize(ENTRY_HEAD)


def open_store(places: "list[Page | Spare]") -> Store:
    """Find the newest copy.

    The entry "family" is a random number from the toy's first start. A spare file that was copied
    from another toy has another one, and so cannot replace this toy's save.
    """
    newest, saved = None, Copy({})
    for place in places:
        copy = _read_place(place)
        if copy and (not newest or _follows(copy, saved)):
            newest, saved = place, copy
    return Store(places, newest, saved)


def read_save(data: bytes) -> Copy | None:
    """Return None unless the bytes begin with a whole save, of any format."""
    if data.startswith(HEADER):
        return _read_blocks(data)
    if not data.startswith(MARK):
        return None
    from .old_formats import read_old

    return read_old(data)


def unpack_words(entry: bytes) -> dict[str, str]:
    is_ascii = entry and max(entry) < 128
    pairs = [word.partition("=") for word in entry.decode().split()] if is_ascii else []
    return {name: value for name, _, value in pairs}


def _read_place(place: "Page | Spare") -> Copy | None:
    try:
        data = place.read(0, place.size)
    except (OSError, RuntimeError):
        return None
    return read_save(data)


def _follows(copy: Copy, other: Copy) -> bool:
    return copy.entries.get("family") == other.entries.get("family") and copy.serial > other.serial


def _read_blocks(data: bytes) -> Copy | None:
    """Read up to the first block that is damaged, or that is left over from an older copy."""
    copy = Copy({}, end=len(HEADER))
    while copy.end + _BLOCK_HEAD_SIZE <= len(data):
        length, serial = struct.unpack_from(BLOCK_HEAD, data, copy.end)
        block, end = data[copy.end : copy.end + length], copy.end + length + CHECKSUM_SIZE
        if serial <= copy.serial or data[end - CHECKSUM_SIZE : end] != checksum(block):
            break
        try:
            copy.entries.update(_read_entries(block))
        except ValueError:
            break
        copy.serial, copy.end = serial, end
    return copy if copy.entries else None


def _read_entries(block: bytes) -> dict[str, bytes]:
    entries, at = {}, _BLOCK_HEAD_SIZE
    while at + _ENTRY_HEAD_SIZE <= len(block):
        name_length, length = struct.unpack_from(ENTRY_HEAD, block, at)
        start = at + _ENTRY_HEAD_SIZE + name_length
        entries[block[start - name_length : start].decode()] = block[start : start + length]
        at = start + length
    if at != len(block):
        raise ValueError("the entries do not fill their block")
    return entries
