"""The die is fair, and rolls the same everywhere. Every test is seeded, so none can flicker."""

import ast
import inspect
import math
from collections import Counter

import pytest

from clown_handheld.engine import Die


def assert_even(outcomes, kinds):
    """Chi-squared is within four standard deviations: neither lopsided nor suspiciously even."""
    counts = Counter(outcomes)
    expected = counts.total() / kinds
    chi_squared = sum((count - expected) ** 2 / expected for count in counts.values())
    assert len(counts) == kinds
    assert abs(chi_squared - (kinds - 1)) < 4 * math.sqrt(2 * (kinds - 1))


def rolls(die, count):
    return [die.roll() for _ in range(count)]


@pytest.fixture(scope="module")
def million_rolls():
    return rolls(Die(1), 1_000_000)


def test_the_faces_are_one_to_six(million_rolls):
    assert set(million_rolls) == {1, 2, 3, 4, 5, 6}


@pytest.mark.parametrize("length", [1, 2, 3], ids=["faces", "pairs", "triples"])
def test_runs_of_rolls_come_up_evenly(million_rolls, length):
    runs = zip(*(million_rolls[start::length] for start in range(length)), strict=False)
    assert_even(runs, 6**length)


@pytest.mark.parametrize("seed_of", [int, lambda n: n.to_bytes(4, "big")], ids=["int", "bytes"])
def test_neighbouring_seeds_start_independently(seed_of):
    starts = [tuple(rolls(Die(seed_of(number)), 2)) for number in range(20_000)]
    assert_even(starts, 36)
    assert_even(((a[0], b[0]) for a, b in zip(starts[::2], starts[1::2], strict=True)), 36)


@pytest.mark.parametrize("bound", [1, 6, 7, 1440, 40_000, 65_536])
def test_every_result_has_equally_many_words(bound):
    die = Die()
    die._word = iter(range(0xFFFF, -1, -1)).__next__  # every word once, the unfair ones first
    share = 0x10000 // bound
    assert Counter(die.below(bound) for _ in range(share * bound)) == dict.fromkeys(
        range(bound), share
    )


def test_a_seed_always_gives_the_same_rolls():
    assert rolls(Die(0), 12) == [2, 4, 2, 6, 4, 5, 4, 1, 2, 1, 1, 4]
    assert rolls(Die(b"clown"), 12) == [3, 5, 3, 1, 5, 5, 5, 4, 2, 4, 4, 1]


def test_a_die_rolls_on_from_another_die_s_state():
    die, other = Die(1), Die(2)
    rolls(die, 5)
    other.state = die.state
    assert rolls(other, 50) == rolls(die, 50)


@pytest.mark.parametrize("state", [(1, 2, 3), (1, 2, 3, -1), (1, 2, 3, 0x10000)])
def test_an_impossible_state_is_refused(state):
    with pytest.raises(ValueError, match="four numbers"):
        Die().state = state


@pytest.mark.parametrize("bound", [0, -1, 65_537])
def test_an_impossible_bound_is_refused(bound):
    with pytest.raises(ValueError, match="1 to 65536"):
        Die().below(bound)


def test_no_intermediate_value_needs_a_board_s_heap():
    """A board allocates for integers from 2**30 on. This runs the die with every sum noted."""
    values = set()

    class NoteEveryOperation(ast.NodeTransformer):
        def visit_BinOp(self, node):
            return ast.Call(ast.Name("noted", ast.Load()), [self.generic_visit(node)], [])

    def noted(value):
        if isinstance(value, int):  # the | of an annotation comes here too
            values.add(abs(value))
        return value

    tree = NoteEveryOperation().visit(ast.parse(inspect.getsource(inspect.getmodule(Die))))
    names = {"noted": noted}
    exec(compile(ast.fix_missing_locations(tree), "die", "exec"), names)
    die = names["Die"](b"\xff" * 16)
    rolls(die, 1000)
    die.state = (0xFFFF,) * 4
    rolls(die, 1000)
    assert 2**16 < max(values) < 2**30
