"""The bytes of a save, in format 3. docs/saves.md describes them, and reading/ reads them.

A save is a dictionary of entries, each a name with some bytes. A copy of it is a header and then
blocks. The first block holds every entry, and each later one holds the entries that changed.
"""

import struct

from micropython import const

MARK = b"CLWN"
HEADER = MARK + b"\x03"
BLOCK_HEAD = "<HI"  # the length of the block without its checksum, and its serial number
ENTRY_HEAD = "<BH"  # the lengths of the name and of the contents
CHECKSUM_SIZE = const(4)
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
            struct.pack(ENTRY_HEAD, len(name), len(entries[name])) + name.encode() + entries[name]
            for name in sorted(entries)
        ]
    )
    block = struct.pack(BLOCK_HEAD, struct.calcsize(BLOCK_HEAD) + len(body), serial) + body
    return block + checksum(block)


def checksum(block: bytes) -> bytes:
    """Take the block as one number, modulo a prime. Not every firmware has a CRC built in."""
    return (int.from_bytes(block, "little") % _PRIME).to_bytes(CHECKSUM_SIZE, "little")


def pack_words(values: dict[str, str]) -> bytes:
    return " ".join([name + "=" + values[name] for name in sorted(values)]).encode()
