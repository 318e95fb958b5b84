"""Reads the dice game, kind 0. After the figures come the pips on offer, or 0."""

from ..dice import PIPS, ROUNDS, DiceGame
from ..game import CHANCE, CHOICE
from .reader import Reader


def read(reader: Reader) -> DiceGame:
    game = DiceGame(reader.players, reader.first)
    reader.restore_turn(game)
    game.figures = reader.figures(game.players)
    game.offered = reader.number()
    return game


def is_sound(game: DiceGame) -> bool:
    """Tell whether the figures keep to the rules, and the phase agrees with them."""
    if game.round >= ROUNDS or any(
        len(figure) - game.round not in (0, 1) for figure in game.figures
    ):
        return False
    for part in range(game.round + 1):
        held = [figure[part] for figure in game.figures if len(figure) > part]
        if len(set(held)) < len(held) or not all(pips in PIPS for pips in held):
            return False
    if game.over:
        return all(len(figure) == ROUNDS for figure in game.figures)
    if len(game.figures[game.seat]) > game.round:
        return False
    if game.offered:
        return game.phase == CHOICE and game.holder(game.offered) is not None
    return game.phase == CHANCE
