"""The stored bytes. docs/saves.md has the format."""

import struct

from engine import Die, pack, unpack

from .play import KINDS, Play

TYPE_CHECKING = False
if TYPE_CHECKING:
    from nvm import ByteArray

_MARK = b"CLWN"
_LONGEST = 1024
_VERSION = 2
_FIELDS = {1: 4, 2: 6}  # by version; each adds its own at the end, which older saves lack
_CRC_STEPS = (
    0x000000, 0x864CFB, 0x8AD50D, 0x0C99F6, 0x93E6E1, 0x15AA1A, 0x1933EC, 0x9F7F17,
    0xA18139, 0x27CDC2, 0x2B5434, 0xAD18CF, 0x3267D8, 0xB42B23, 0xB8B2D5, 0x3EFE2E,
)  # fmt: skip


def read(storage: "ByteArray | None") -> list[bytes]:
    """The fields. They are all empty unless the storage begins with a whole save of ours."""
    try:
        block = b"" if storage is None else bytes(storage[:_LONGEST])
    except (OSError, RuntimeError):
        block = b""
    fields = [b""] * _FIELDS[_VERSION]
    end = len(_MARK) + 1
    count = _FIELDS.get(block[end - 1], 0) if block.startswith(_MARK) else 0
    for index in range(count):
        start = end + 2
        end = start + int.from_bytes(block[end:start], "little")
        fields[index] = block[start:end]
    return fields if block[end : end + 3] == checksum(block[:end]) else [b""] * len(fields)


def write(storage: "ByteArray", fields: list[bytes]) -> None:
    """Wears the flash and stalls the chip, so it is for rare and quiet moments."""
    block = (
        _MARK
        + bytes([_VERSION])
        + b"".join([struct.pack("<H", len(field)) + field for field in fields])
    )
    block += checksum(block)
    storage[: len(block)] = block


def checksum(data: bytes) -> bytes:
    """CRC-24/OPENPGP, four bits at a time. Not every firmware has crc32."""
    crc = 0xB704CE
    for byte in data:
        crc ^= byte << 16
        crc = (crc & 0xFFFFF) << 4 ^ _CRC_STEPS[crc >> 20]
        crc = (crc & 0xFFFFF) << 4 ^ _CRC_STEPS[crc >> 20]
    return crc.to_bytes(3, "big")


def pack_words(values: dict[str, str]) -> bytes:
    return " ".join([name + "=" + values[name] for name in sorted(values)]).encode()


def unpack_words(field: bytes) -> dict[str, str]:
    words = field.decode().split() if field and max(field) < 0x80 else []
    return {word.split("=")[0]: word.split("=")[-1] for word in words}


def pack_play(play: Play) -> bytes:
    kinds = bytes([KINDS.index(kind) for kind in play.kinds])
    return struct.pack("<4HB", *(play.die.state + (len(kinds),))) + kinds + pack(play.game)


def unpack_play(field: bytes, wardrobe: bytes) -> Play | None:
    """None unless it holds a sound game. A save of format 1 has no wardrobe, which reads as 0."""
    try:
        seats = field[8]
        game = unpack(field[9 + seats :])
        kinds = [KINDS[kind] for kind in field[9 : 9 + seats]]
    except (IndexError, ValueError):
        return None
    die = Die()
    die.state = struct.unpack("<4H", field[:8])
    play = Play(game, die, kinds, int.from_bytes(wardrobe[:2], "little"))
    return play if seats == game.players else None
