"""A board loads only the game that it plays."""

import subprocess

import pytest

from clown_handheld import SOURCES, ClownError
from clown_handheld.simulator.micropython import require_micropython

PROGRAM = """
import sys
from engine import {game}, Die, clever, pack, unpack
def print_loaded():
    print(*[name[len("engine."):] for name in sys.modules if name.startswith("engine.")])
game, die = {game}(), Die()
while not game.over:
    game.apply(game.chance(die) if game.phase == "chance" else clever(game))
data = pack(game)
print_loaded()
assert unpack(data).figures == game.figures
print_loaded()
"""


@pytest.mark.parametrize(
    ("game", "modules"),
    [
        ("DiceGame", ["dice"]),
        ("CardGame", ["cards"]),
        ("SixPileGame", ["cards", "six_piles"]),
        ("TogetherGame", ["together"]),
    ],
)
def test_a_game_loads_its_own_code_and_unpacking_only_on_demand(game, modules):
    try:
        command = [require_micropython(), "-c", PROGRAM.format(game=game)]
    except ClownError as error:
        pytest.skip(str(error))
    printed = subprocess.run(command, cwd=SOURCES, capture_output=True, text=True, check=True)
    playing, unpacking = (set(line.split()) for line in printed.stdout.splitlines())
    decks = ["decks"] if "cards" in modules else []
    assert playing == {"computer", "die", "game", *modules, *decks}
    readers = {f"unpacking.{module}" for module in ["reader", *modules]}
    assert unpacking - playing == {"unpacking", *readers}
