"""Reads Together, kind 4. After its one figure comes the low roll that awaits help, or 0."""

from ..game import CHANCE
from ..together import HIGHEST_LOW_ROLL, ROUNDS, TogetherGame
from .reader import Reader


def read(reader: Reader) -> TogetherGame:
    game = TogetherGame(reader.players, reader.first)
    reader.restore_turn(game)
    game.figures = reader.figures(1)
    game.low_roll = reader.number()
    return game


def is_sound(game: TogetherGame) -> bool:
    """Tell whether the figure agrees with the round, and the right child rolls."""
    figure = game.figures[0]
    if not all(1 <= pips <= 6 for pips in figure):
        return False
    if game.over:
        return len(figure) == game.round + 1 == ROUNDS and not game.low_roll
    return (
        game.phase == CHANCE
        and len(figure) == game.round < ROUNDS
        and game.low_roll <= HIGHEST_LOW_ROLL
        and game.seat == (game.helper if game.low_roll else game.builder)
    )
