"""Plays game records through the engine."""

import json
from collections import deque
from pathlib import Path

from .. import ClownError
from ..engine import CardGame, Game, SixPileGame, TogetherGame
from ..engine.cards import PARTS, part_of, size_of
from ..engine.game import BREAK, CHANCE, CHOICE
from ..textfile import numbered_lines
from .reading import BadRecord, Record, read_record


def replay(path: Path) -> None:
    """Print each record's result as soon as it is read, and stop at the first wrong one."""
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
    """Play to the end, or until the record lacks the next move."""
    game = record.game
    has_pile_for_each_round = game.name == CardGame.name
    chances = [deque(moves) for moves in record.chances]
    choices = deque(record.choices)
    while True:
        supply = chances[game.round if has_pile_for_each_round else 0]
        if game.phase == CHANCE and supply:
            game.apply(_possible(game, supply.popleft()))
        elif game.phase == CHOICE and choices:
            game.apply(choices.popleft())
        elif game.phase == BREAK or (game.phase == CHOICE and isinstance(game, SixPileGame)):
            game.apply(True)  # These answers change nothing, so a record leaves them out.
        else:
            break
    if choices:
        raise _left_over(len(choices), "choice", "is over" if game.over else "needs a roll")
    if supply and not has_pile_for_each_round:  # A pile need not be used up.
        move = "card" if isinstance(game, SixPileGame) else "roll"
        raise _left_over(len(supply), move, "is over" if game.over else "needs a choice")
    return game


def result(game: Game) -> dict[str, object]:
    """Return what `clown replay` prints for the position."""
    fields: dict[str, object] = {
        "over": game.over,
        "figures": game.figures,
        "scores": game.scores(),
        "winners": game.winners(),
    }
    if isinstance(game, TogetherGame):
        fields["helped_up"] = game.helped_up
    return fields


def _possible(game: Game, move: int) -> int:
    """Return the move, unless it is a card that cannot lie on top of the child's own pile."""
    if isinstance(game, SixPileGame) and move not in game.moves():
        cards = game.moves()
        sizes = " or ".join(str(size_of(card)) for card in cards)
        raise BadRecord(
            f"seat {game.seat} cannot turn {PARTS[part_of(move)]} {size_of(move)}:"
            f" the next card is {PARTS[part_of(cards[0])]} {sizes}"
        )
    return move


def _left_over(count: int, move: str, state: str) -> BadRecord:
    return BadRecord(f"{count} {move}{'s' if count > 1 else ''} left over: the game {state}")
