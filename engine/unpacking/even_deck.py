"""Reads the card game as release 1.0.0 saved it, kind 1. It goes on with that release's deck.

It differs from kind 2 in three ways. After the sizes comes 1 for a doubled deck or else 0, an
empty hand is 255, and the deck is left out: it had equally many of each card.
"""

from ..cards import KINDS, CardGame, size_of
from .cards import is_sound as is_sound
from .cards import read_table
from .reader import Reader

_COPIES_FOR_EACH_PLAYER = 4


def read(reader: Reader) -> CardGame:
    figures = reader.figures(reader.players)
    sizes, doubled, rounds, speed = reader.take(4)
    copies = _COPIES_FOR_EACH_PLAYER * reader.players * (2 if doubled else 1)
    deck = [copies if size_of(card) <= sizes else 0 for card in range(KINDS)]
    piles = [deck] * rounds
    game = CardGame(reader.players, reader.first, sizes=sizes, speed=bool(speed), piles=piles)
    read_table(reader, game, figures)
    return game
