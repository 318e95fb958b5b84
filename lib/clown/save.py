"""The stored bytes. docs/saves.md has the format."""

import struct

from engine import Die, pack, unpack

from .play import KINDS, Play

TYPE_CHECKING = False
if TYPE_CHECKING:
    from nvm import ByteArray

_START = b"CLWN\x01"  # ends in the format's version
_LONGEST = 1024
_FIELDS = 4


def read(storage: "ByteArray | None") -> list[bytes]:
    """The fields. They are all empty unless the storage begins with a whole save of ours."""
    try:
        block = b"" if storage is None else bytes(storage[:_LONGEST])
    except (OSError, RuntimeError):
        block = b""
    fields = []
    end = len(_START)
    for _ in range(_FIELDS):
        start = end + 2
        end = start + int.from_bytes(block[end:start], "little")
        fields.append(block[start:end])
    whole = block.startswith(_START) and block[end : end + 3] == checksum(block[:end])
    return fields if whole else [b""] * _FIELDS


def write(storage: "ByteArray", fields: list[bytes]) -> None:
    """Wears the flash and stalls the chip, so it is for rare and quiet moments."""
    block = _START + b"".join([struct.pack("<H", len(field)) + field for field in fields])
    block += checksum(block)
    storage[: len(block)] = block


def checksum(data: bytes) -> bytes:
    """CRC-24/OPENPGP. Not every firmware has crc32, and 24 bits stay a small integer."""
    crc = 0xB704CE
    for byte in data:
        crc ^= byte << 16
        for _ in range(8):
            crc = crc << 1 ^ 0x1864CFB if crc & 0x800000 else crc << 1
    return crc.to_bytes(3, "big")


def pack_words(values: dict[str, str]) -> bytes:
    return " ".join([name + "=" + values[name] for name in sorted(values)]).encode()


def unpack_words(field: bytes) -> dict[str, str]:
    words = field.decode().split() if field and max(field) < 0x80 else []
    return {word.split("=")[0]: word.split("=")[-1] for word in words}


def pack_play(play: Play) -> bytes:
    kinds = bytes([KINDS.index(kind) for kind in play.kinds])
    return struct.pack("<4HB", *(play.die.state + (len(kinds),))) + kinds + pack(play.game)


def unpack_play(field: bytes) -> Play | None:
    """None unless it holds a sound game."""
    try:
        seats = field[8]
        game = unpack(field[9 + seats :])
        kinds = [KINDS[kind] for kind in field[9 : 9 + seats]]
    except (IndexError, ValueError):
        return None
    die = Die()
    die.state = struct.unpack("<4H", field[:8])
    return Play(game, die, kinds) if seats == game.players else None
