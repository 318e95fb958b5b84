"""An example for each rule of Together."""

from collections import Counter
from itertools import product

import pytest
from moves import after

from clown_handheld.engine import TogetherGame
from clown_handheld.engine.game import (
    GAINED,
    NEEDS_HELP,
)
from clown_handheld.engine.together import BELL


def test_children_take_turns_to_roll_for_one_clown():
    game = TogetherGame(3, first=2)
    assert (game.apply(3), game.figures, game.seat) == (GAINED, [[3]], 0)


@pytest.mark.parametrize(("low", "help_", "pips"), [(1, 5, 5), (2, 1, 2), (1, 1, 1)])
def test_after_a_low_roll_the_next_child_helps_once_and_the_higher_roll_counts(low, help_, pips):
    game = TogetherGame(3)
    assert (game.apply(low), game.builder, game.seat, game.figures) == (NEEDS_HELP, 0, 1, [[]])
    assert (game.apply(help_), game.figures) == (GAINED, [[pips]])
    assert (game.builder, game.seat) == (1, 1)  # Helping does not cost her own turn.


def test_a_child_alone_helps_herself():
    assert after(TogetherGame(1), 1).seat == 0


@pytest.mark.parametrize(("last_rolls", "helped_up"), [([3], False), ([2, 2], True)])
def test_all_win_and_a_clown_below_31_is_helped_up(last_rolls, helped_up):
    game = after(TogetherGame(2), *[4] * 7)
    assert (game.helped_up, game.winners()) == (False, [])
    assert (after(game, *last_rolls).helped_up, game.winners()) == (helped_up, [0, 1])


def test_78_clowns_in_100_reach_the_bell_by_themselves():
    parts = [
        after(TogetherGame(), *rolls).figures[0][0] for rolls in product(range(1, 7), repeat=2)
    ]
    heights = Counter([0])
    for _ in range(8):
        taller = Counter()
        for height, pips in product(heights, parts):
            taller[height + pips] += heights[height]
        heights = taller
    reaching = sum(ways for height, ways in heights.items() if height >= BELL)
    assert round(100 * reaching / heights.total()) == 78
