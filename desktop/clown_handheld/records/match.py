"""Lets computer players play against each other."""

from collections.abc import Callable
from functools import partial

from .. import ClownError
from ..engine import CardGame, DiceGame, Die, Game, clever, eager
from ..engine.game import CHANCE, CHOICE, MOST_PLAYERS

Player = Callable[[Game], bool]

# These are the games in which a player's answers matter.
GAMES: dict[str, Callable[[int, int], Game]] = {
    "dice": DiceGame,
    "cards": CardGame,
    "speed": partial(CardGame, speed=True),
}
LEVELS: dict[str, Player] = {"eager": eager, "clever": clever}


def match(game: str, levels: list[str], games: int, seed: int) -> list[float]:
    """Return each seat's share of the wins. Lots pick who starts, and shared wins are split."""
    _require_one_of("game", game, list(GAMES))
    for level in levels:
        _require_one_of("level", level, list(LEVELS))
    if not 2 <= len(levels) <= MOST_PLAYERS:
        raise ClownError(f"a match needs 2 to {MOST_PLAYERS} levels, not {len(levels)}")
    if games < 1:
        raise ClownError(f"a match needs at least 1 game, not {games}")

    players = [LEVELS[level.lower()] for level in levels]
    die = Die(seed)
    wins = [0.0] * len(players)
    for _ in range(games):
        table = GAMES[game.lower()](len(players), die.below(len(players)))
        winners = play_out(table, players, die).winners()
        for seat in winners:
            wins[seat] += 1 / len(winners)
    return [won / games for won in wins]


def play_out(game: Game, players: list[Player], die: Die) -> Game:
    """Play the game to its end, and return it."""
    while not game.over:
        if game.phase == CHANCE:
            game.apply(game.chance(die))
        else:
            game.apply(players[game.seat](game) if game.phase == CHOICE else True)
    return game


def _require_one_of(what: str, name: str, names: list[str]) -> None:
    if name.lower() not in names:
        raise ClownError(f"the {what} must be one of {', '.join(names)}, not {name!r}")
