"""Turns a saved position back into a game."""

import struct

from clown.play import HEAD, Play
from clown.seats import KINDS
from engine.die import Die
from engine.unpacking import read_game

from .variants import VARIANTS


def unpack(name: str, data: bytes) -> Play | None:
    """Undo `Play.pack`. Return None unless the bytes hold a sound game."""
    kinds_at = struct.calcsize(HEAD)
    try:
        seats = data[kinds_at - 1]
        game = read_game(data[kinds_at + seats :])
        kinds = [KINDS[kind] for kind in data[kinds_at : kinds_at + seats]]
    except (IndexError, ValueError):
        return None
    if seats != game.players:
        return None
    head, die = struct.unpack_from(HEAD, data), Die()
    die.state = head[1:-1]
    return Play(name, VARIANTS[name].anatomy, game, die, kinds, wardrobe=head[0])
