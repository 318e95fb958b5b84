"""Reads a packed position, and makes sure that play can go on from it.

A position has one byte for each number. It begins with the kind of game, the players, the first
seat, the round from 0, the seat on turn, and the phase's place in `PHASES`. Each figure follows,
as its number of parts and then their pips or sizes. The rest is described in the game's module
here. Playing loads none of this folder.
"""

from ..game import Game
from .reader import Reader

# The kind of game is the place in this list of the module that reads it.
_MODULES = ("dice", "even_deck", "cards", "six_piles", "together")


def read_game(data: bytes) -> Game:
    """Return the game that the bytes hold, or raise ValueError."""
    try:
        reader = Reader(data)
        module = __import__(f"{__name__}.{_MODULES[reader.kind]}", None, None, ["read"])
        game: Game = module.read(reader)
        if reader.at_end() and game.seat < game.players and module.is_sound(game):
            return game
    except (IndexError, ValueError):
        pass
    raise ValueError("these bytes hold no position of any game")
