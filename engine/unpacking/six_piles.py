"""Reads the six-pile game, kind 3.

It is laid out as the card game is. Then come the number of cards that lie under their piles, and
those cards in the order in which they went there.
"""

from ..cards import KINDS, PARTS, card_of, part_of, size_of
from ..game import CHOICE
from ..six_piles import SixPileGame
from .cards import read_table, table_is_sound
from .reader import Reader


def read(reader: Reader) -> SixPileGame:
    figures = reader.figures(reader.players)
    sizes, rounds, _speed = reader.take(3)
    game = SixPileGame(reader.players, reader.first, sizes=sizes, rounds=rounds)
    read_table(reader, game, figures)
    game.piles = [reader.take(KINDS)] * rounds
    game.under = reader.counted_list()
    return game


def is_sound(game: SixPileGame) -> bool:
    """Tell whether the table is sound, no card is lost, and everyone can finish."""
    if not table_is_sound(game):
        return False
    cards = list(game.pile)
    for seat, figure in enumerate(game.figures):
        for part, size in enumerate(figure):
            cards[card_of(part, size)] += 1
        card = game.hands[seat]
        if card is not None:
            if (seat, game.phase, part_of(card)) != (game.seat, CHOICE, len(figure)):
                return False
            cards[card] += 1
    under_piles = all(game.under.count(card) <= game.pile[card] for card in game.under)
    return under_piles and cards == game.deck() and _everyone_can_finish(game)


def _everyone_can_finish(game: SixPileGame) -> bool:
    """Tell whether each pile has a card for every player that fits on any card before it."""
    deck = game.deck()
    smallest_below = game.sizes
    for part in range(len(PARTS)):
        cards = [card for card in range(KINDS) if part_of(card) == part and deck[card]]
        if sum(deck[card] for card in cards if size_of(card) <= smallest_below) < game.players:
            return False
        smallest_below = size_of(cards[0])
    return True
