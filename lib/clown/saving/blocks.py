"""The bytes of a save, in format 3. docs/saves.md describes them, and reading/ reads them.

A save is a dictionary of entries, each a name with some bytes. A copy of it is a header and then
blocks. The first block holds every entry, and each later one holds the entries that changed.
"""

import struct

from micropython import const

MARK = b"CLWN"
HEADER = MARK + b"\x03"
BLOCK_HEAD = "<HI"  # It has the block's length without the checksum, and its serial number.
ENTRY_HEAD = "<BH"  # It has the lengths of the name and of the contents.
CHECKSUM_SIZE = const(4)
_PRIME = 2**32 - 5
_PIECE = const(96)


class Copy:
    """What one place holds. `serial` counts the writes, and `end` is where a new block would go."""

    def __init__(self, entries: dict[str, bytes], serial: int = 0, end: int = 0) -> None:
        self.entries = entries
        self.serial = serial
        self.end = end


def pack_block(
    entries: dict[str, bytes], serial: int, buffer: memoryview, prefix: bytes = HEADER
) -> int:
    """Put `prefix` and a block into the buffer, and return their size, or 0 if they do not fit."""
    pieces = []
    for name in sorted(entries):
        pieces += [struct.pack(ENTRY_HEAD, len(name), len(entries[name])) + name.encode()]
        pieces += [entries[name]]
    length, end = struct.calcsize(BLOCK_HEAD) + sum(map(len, pieces)), 0
    if len(prefix) + length + CHECKSUM_SIZE > len(buffer):
        return 0
    for piece in [prefix, struct.pack(BLOCK_HEAD, length, serial)] + pieces:
        buffer[end : end + len(piece)] = piece
        end += len(piece)
    buffer[end : end + CHECKSUM_SIZE] = checksum(buffer[len(prefix) : end])
    return end + CHECKSUM_SIZE


def checksum(block: "bytes | memoryview") -> bytes:
    """Take the block as one number, modulo a prime. Not every firmware has a CRC built in."""
    remainder = 0
    for start in reversed(range(0, len(block), _PIECE)):  # The whole number would fill the heap.
        piece = int.from_bytes(block[start : start + _PIECE], "little")
        remainder = (remainder << 8 * _PIECE | piece) % _PRIME
    return remainder.to_bytes(CHECKSUM_SIZE, "little")


def pack_words(values: dict[str, str]) -> bytes:
    return " ".join([name + "=" + values[name] for name in sorted(values)]).encode()
