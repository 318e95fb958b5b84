"""The bytes of a save, in format 3. docs/saves.md describes them.

A save is a dictionary of entries, each a name with some bytes. A copy of it is a header and then
blocks. The first block holds every entry, and each later one holds the entries that changed.
"""

import struct

from micropython import const

MARK = b"CLWN"
HEADER = MARK + b"\x03"
_BLOCK_HEAD = "<HI"  # the length of the block without its checksum, and its serial number
_BLOCK_HEAD_SIZE = const(6)
_ENTRY_HEAD = "<BH"  # the lengths of the name and of the contents
_ENTRY_HEAD_SIZE = const(3)
_CHECKSUM_SIZE = const(4)
_PRIME = 2**32 - 5


class Copy:
    """What one place holds. `serial` counts the writes, and `end` is where a new block would go."""

    def __init__(self, entries: dict[str, bytes], serial: int = 0, end: int = 0) -> None:
        self.entries = entries
        self.serial = serial
        self.end = end


def pack_block(entries: dict[str, bytes], serial: int) -> bytes:
    body = b"".join(
        [
            struct.pack(_ENTRY_HEAD, len(name), len(entries[name])) + name.encode() + entries[name]
            for name in sorted(entries)
        ]
    )
    block = struct.pack(_BLOCK_HEAD, _BLOCK_HEAD_SIZE + len(body), serial) + body
    return block + _checksum(block)


def read_copy(data: bytes) -> Copy | None:
    """Read up to the first block that is damaged, or that is left over from an older copy.

    Return None if the bytes do not begin with a whole save of this format.
    """
    if not data.startswith(HEADER):
        return None
    copy = Copy({}, end=len(HEADER))
    while copy.end + _BLOCK_HEAD_SIZE <= len(data):
        length, serial = struct.unpack_from(_BLOCK_HEAD, data, copy.end)
        block, end = data[copy.end : copy.end + length], copy.end + length + _CHECKSUM_SIZE
        if serial <= copy.serial or data[end - _CHECKSUM_SIZE : end] != _checksum(block):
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
        name_length, length = struct.unpack_from(_ENTRY_HEAD, block, at)
        start = at + _ENTRY_HEAD_SIZE + name_length
        entries[block[start - name_length : start].decode()] = block[start : start + length]
        at = start + length
    if at != len(block):
        raise ValueError("the entries do not fill their block")
    return entries


def _checksum(block: bytes) -> bytes:
    """Take the block as one number, modulo a prime. Not every firmware has a CRC built in."""
    return (int.from_bytes(block, "little") % _PRIME).to_bytes(_CHECKSUM_SIZE, "little")


def pack_words(values: dict[str, str]) -> bytes:
    return " ".join([name + "=" + values[name] for name in sorted(values)]).encode()


def unpack_words(entry: bytes) -> dict[str, str]:
    is_ascii = entry and max(entry) < 128
    pairs = [word.partition("=") for word in entry.decode().split()] if is_ascii else []
    return {name: value for name, _, value in pairs}
