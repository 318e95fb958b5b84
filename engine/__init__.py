"""The rules of both games, the die and the computer players. These names are the public ones."""

from .cards import CardGame
from .computer import clever, eager
from .dice import DiceGame
from .die import Die
from .game import Game, IllegalMove
from .packing import pack, unpack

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
