"""Measures what the die and the computer players cost."""

import subprocess
import sys
from types import FrameType
from typing import Any

from .. import SOURCES
from ..engine import CardGame, DiceGame, Die, Game, clever
from ..engine.game import CHANCE
from ..simulator.micropython import require_micropython
from .figure import Figure

_MOST_LINES = 1999  # A decision must be short enough not to drop a frame.
_ROLLING = """
import gc
from engine import Die
def allocated(die):
    gc.disable()
    before = gc.mem_alloc()
    for _ in range(10000):
        die.roll()
    return gc.mem_alloc() - before
print(allocated(Die(1)))
"""


def figures() -> list[Figure]:
    """Measure the die's allocations on MicroPython, and the longest decision in lines."""
    rolled = subprocess.run(
        [require_micropython(), "-c", _ROLLING], cwd=SOURCES, capture_output=True, check=True
    )
    lines = max(
        most_lines_in_a_decision(game) for game in (DiceGame(6), CardGame(6, sizes=5, doubled=True))
    )
    return [
        Figure("bytes allocated by 10,000 rolls", int(rolled.stdout), 0),
        Figure("lines executed for a computer player's decision, most", lines, _MOST_LINES),
    ]


def most_lines_in_a_decision(game: Game) -> int:
    """Let clever players play the game, and return the most lines that one answer executed."""
    die = Die(1)
    counts = [0]

    def count(_frame: FrameType, event: str, _argument: object) -> Any:
        counts[-1] += event == "line"
        return count

    while not game.over:
        if game.phase == CHANCE:
            game.apply(game.chance(die))
            continue
        counts.append(0)
        tracer = sys.gettrace()
        sys.settrace(count)
        answer = clever(game)
        sys.settrace(tracer)
        game.apply(answer)
    return max(counts)
