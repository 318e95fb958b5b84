"""A game as a few bytes. docs/saves.md describes the layout."""

from .cards import CardGame
from .dice import DiceGame
from .game import BREAK, CHANCE, CHOICE, OVER, Game

PHASES = (CHANCE, CHOICE, BREAK, OVER)
DICE, CARDS = 0, 1
NO_CARD = 255


def pack(game: Game) -> bytes:
    kind = CARDS if isinstance(game, CardGame) else DICE
    data = bytes([kind, game.players, game.first, game.round, game.seat, PHASES.index(game.phase)])
    for figure in game.figures:
        data += bytes([len(figure)] + figure)
    if isinstance(game, DiceGame):
        data += bytes([game.offered])
    elif isinstance(game, CardGame):
        if game.piles:
            raise ValueError("a game with piles of its own cannot be packed")
        data += bytes([game.sizes, int(game.doubled), game.rounds, int(game.speed)] + game.banked)
        data += bytes([NO_CARD if card is None else card for card in game.hands]) + bytes(game.pile)
    return data
