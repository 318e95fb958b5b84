"""The rules of both games, the die and the computer players. These names are the public ones."""

from .cards import CardGame
from .computer import clever, eager
from .dice import DiceGame
from .die import Die
from .game import Game, IllegalMove
from .packing import pack

__all__ = [
    "CardGame",
    "DiceGame",
    "Die",
    "Game",
    "IllegalMove",
    "clever",
    "eager",
    "pack",
    "unpack",
]


def unpack(data: bytes) -> Game:
    """The game that `pack` was given. Raises ValueError for bytes that hold no sound position."""
    from .unpacking import sound_game  # seldom needed, so a board can unload it

    return sound_game(data)
