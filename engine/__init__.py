"""The rules of the games, the die and the computer players.

The names below are the public ones. Each is loaded when it is first used, so that a board holds
only the game that it plays.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .cards import CardGame
    from .computer import clever, eager
    from .dice import DiceGame
    from .die import Die
    from .game import Game, IllegalMove
    from .six_piles import SixPileGame
    from .together import TogetherGame

__all__ = [
    "CardGame",
    "DiceGame",
    "Die",
    "Game",
    "IllegalMove",
    "SixPileGame",
    "TogetherGame",
    "clever",
    "eager",
    "pack",
    "unpack",
]
_MODULE_OF = {
    "CardGame": "cards",
    "DiceGame": "dice",
    "SixPileGame": "six_piles",
    "TogetherGame": "together",
    "Die": "die",
    "Game": "game",
    "IllegalMove": "game",
    "clever": "computer",
    "eager": "computer",
}


def __getattr__(name: str) -> object:
    if name not in _MODULE_OF:
        raise AttributeError(f"the engine has no '{name}'")
    return getattr(__import__(f"{__name__}.{_MODULE_OF[name]}", None, None, [name]), name)


def pack(game: "Game") -> bytes:
    """Return the game's position as a few bytes, for `unpack`."""
    return game.packed()


def unpack(data: bytes) -> "Game":
    """Return the game that `pack` was given, or raise ValueError if the position is unsound."""
    from .unpacking import read_game

    return read_game(data)
