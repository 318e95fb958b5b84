"""The saved block as bytes: a header, some fields, and a checksum. See docs/saves.md."""

import struct

from engine import Die, pack, unpack

from .play import Play
from .settings import KINDS

LONGEST = 1024
_START = b"CLWN\x01"  # ends in the format's version
_FIELDS = 4


def seal(fields: list[bytes]) -> bytes:
    block = _START + b"".join(struct.pack("<H", len(field)) + field for field in fields)
    return block + _checksum(block)


def unseal(block: bytes) -> list[bytes] | None:
    """The fields, or None unless the block begins with a whole save of ours."""
    fields = []
    end = len(_START)
    for _ in range(_FIELDS):
        start = end + 2
        end = start + int.from_bytes(block[end:start], "little")
        fields.append(block[start:end])
    whole = block.startswith(_START) and block[end : end + 3] == _checksum(block[:end])
    return fields if whole else None


def pack_words(values: dict[str, str]) -> bytes:
    return " ".join(f"{name}={values[name]}" for name in sorted(values)).encode()


def unpack_words(field: bytes) -> dict[str, str]:
    pairs = [word.split("=") for word in "".join(chr(byte & 0x7F) for byte in field).split()]
    return {pair[0]: pair[-1] for pair in pairs}


def pack_play(play: Play) -> bytes:
    kinds = bytes([KINDS.index(kind) for kind in play.kinds])
    return struct.pack("<4HB", *(play.die.state + (len(kinds),))) + kinds + pack(play.game)


def unpack_play(field: bytes) -> Play | None:
    """None unless the field holds a sound game."""
    try:
        seats = field[8]
        game = unpack(field[9 + seats :])
        kinds = [KINDS[kind] for kind in field[9 : 9 + seats]]
    except (IndexError, ValueError):
        return None
    die = Die()
    die.state = struct.unpack("<4H", field[:8])
    return Play(game, die, kinds) if seats == game.players else None


def _checksum(data: bytes) -> bytes:
    """CRC-24/OPENPGP. Not every firmware has crc32, and 24 bits stay a small integer."""
    crc = 0xB704CE
    for byte in data:
        crc ^= byte << 16
        for _ in range(8):
            crc = crc << 1 ^ 0x1864CFB if crc & 0x800000 else crc << 1
    return crc.to_bytes(3, "big")
