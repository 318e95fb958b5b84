"""Plays game records through the engine."""

import json
from collections import deque
from pathlib import Path

from .. import ClownError
from ..engine import CardGame, Game
from ..engine.game import BREAK, CHANCE, CHOICE
from ..textfile import numbered_lines
from .reading import BadRecord, Record, read_record


def replay(path: Path) -> None:
    """Prints each record's result as soon as it is read, and stops at the first wrong one."""
    number = 0
    for number, line in numbered_lines(path):
        try:
            game = play(read_record(line))
        except BadRecord as error:
            raise ClownError(f"line {number}: {error}") from error
        print(json.dumps(result(game)), flush=True)
    if not number:
        raise ClownError(f"{path} holds no game records")


def play(record: Record) -> Game:
    """Plays to the end, or until the record lacks the next roll or choice."""
    game = record.game
    chances = [deque(moves) for moves in record.chances]
    choices = deque(record.choices)
    while True:
        supply = chances[game.round if isinstance(game, CardGame) else 0]
        if game.phase == CHANCE and supply:
            game.apply(supply.popleft())
        elif game.phase == CHOICE and choices:
            game.apply(choices.popleft())
        elif game.phase == BREAK:
            game.apply(True)
        else:
            break
    if choices:
        raise _left_over(len(choices), "choice", "is over" if game.over else "needs a roll")
    if supply and not isinstance(game, CardGame):  # a pile need not be used up
        raise _left_over(len(supply), "roll", "is over" if game.over else "needs a choice")
    return game


def result(game: Game) -> dict[str, object]:
    return {
        "over": game.over,
        "figures": game.figures,
        "scores": game.scores(),
        "winners": game.winners(),
    }


def _left_over(count: int, move: str, state: str) -> BadRecord:
    return BadRecord(f"{count} {move}{'s' if count > 1 else ''} left over: the game {state}")
