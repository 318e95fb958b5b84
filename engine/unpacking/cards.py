"""Reads the card game, kind 2.

After the figures come the sizes, the rounds, and 1 for speed or else 0; each seat's total of
earlier rounds; each seat's card in hand, or 30 for none; how many of each of the 30 cards are
left; and how many the deck has. With its own deck, a saved game outlives any change to ours.
"""

from ..cards import KINDS, PARTS, CardGame, size_of
from ..game import CHANCE, CHOICE
from .reader import Reader


def read(reader: Reader) -> CardGame:
    figures = reader.figures(reader.players)
    sizes, rounds, speed = reader.take(3)
    game = CardGame(reader.players, reader.first, sizes=sizes, rounds=rounds, speed=bool(speed))
    read_table(reader, game, figures)
    game.piles = [reader.take(KINDS)] * rounds
    return game


def read_table(reader: Reader, game: CardGame, figures: list[list[int]]) -> None:
    """Give a new game its turn and figures, and read the totals, the hands and the pile."""
    reader.restore_turn(game)
    game.figures = figures
    game.banked = reader.take(game.players)
    game.hands = [card if card < KINDS else None for card in reader.take(game.players)]
    game.pile = reader.take(KINDS)


def is_sound(game: CardGame) -> bool:
    """Tell whether the table is sound, and only cards that fit await an answer."""
    hands_fit = all(card is None or game.fits(seat, card) for seat, card in enumerate(game.hands))
    return hands_fit and table_is_sound(game)


def table_is_sound(game: CardGame) -> bool:
    """Tell whether the pile and the clowns keep to the rules, and the phase agrees with them."""
    if game.round >= game.rounds or max(game.banked) > game.round * len(PARTS) * game.sizes:
        return False
    for card, count in enumerate(game.deck()):
        if game.pile[card] > count or (count and size_of(card) > game.sizes):
            return False
    for figure in game.figures:
        stands = all(1 <= size <= below for size, below in zip(figure, [game.sizes] + figure))
        if len(figure) > len(PARTS) or not stands:
            return False
    if game.phase == CHANCE:
        return any(game.pile) and not game.complete(game.seat)
    if game.phase == CHOICE:
        return game.hands[game.seat] is not None
    is_last_round = game.round + 1 == game.rounds
    return game.over == is_last_round and all(card is None for card in game.hands)
