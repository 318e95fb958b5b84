"""Reads the saves of formats 1 and 2, and gives them the entries of format 3."""

from micropython import const

from clown.saving.blocks import MARK, Copy

_FIELDS = const(("settings", "typed", "crashes", "play", "wardrobe", "gallery"))
_FIELD_COUNTS = {b"\x01": 4, b"\x02": 6}  # The key is the version that follows the mark.
_CRC_START, _CRC_POLYNOMIAL, _CRC_SIZE = 0xB704CE, 0x1864CFB, 3
_DIE_SIZE = const(8)  # The die's state begins the field "play", and the number of seats follows it.
_CLOWN_SIZE = const(9)


def read_old(data: bytes) -> Copy | None:
    """Return None unless the bytes begin with a whole save of format 1 or 2."""
    fields, end = {}, len(MARK) + 1
    for name in _FIELDS[: _FIELD_COUNTS.get(data[len(MARK) : end], 0)]:
        start = end + 2
        end = start + int.from_bytes(data[end:start], "little")
        fields[name] = data[start:end]
    crc = crc24(data[:end])
    if not fields or data[end : end + _CRC_SIZE] != crc:
        return None
    # Its checksum names the family, so that the old save and its first new copy belong together.
    entries = {"family": crc, "settings": fields["settings"], "typed": fields["typed"]}
    entries["gallery"] = bytes([_CLOWN_SIZE]) + fields.get("gallery", b"")
    play = fields["play"]
    if game := _name_of_game(play):
        crashes = fields["crashes"] or b"\0"
        wardrobe = fields.get("wardrobe") or b"\0\0"
        entries[game] = crashes + wardrobe + play
        entries["settings"] = fields["settings"] + b" game=" + game.encode()  # The last one counts.
    return Copy(entries)


def crc24(data: bytes) -> bytes:
    """Work out CRC-24/OPENPGP."""
    crc = _CRC_START
    for byte in data:
        crc ^= byte << 16
        for _ in range(8):
            crc <<= 1
            if crc >> 24:
                crc ^= _CRC_POLYNOMIAL
    return crc.to_bytes(_CRC_SIZE, "big")


def _name_of_game(play: bytes) -> str:
    """Return "" if the field holds no sound game."""
    from engine import unpack

    try:
        seats = play[_DIE_SIZE]
        game = unpack(play[_DIE_SIZE + 1 + seats :])
    except (IndexError, ValueError):
        return ""
    return "speed" if getattr(game, "speed", False) else game.name
