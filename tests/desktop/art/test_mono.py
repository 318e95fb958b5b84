"""What the one-bit pack must make clear without colour."""

from itertools import combinations, pairwise, product

import numpy as np
import pytest
from reading import PACKS, by_part, family, header, inked_columns, read_pack

from clown_handheld.art import MONO
from clown_handheld.art.colours import WHITE
from clown_handheld.art.mono.grids import BLACK

every_column = pytest.mark.parametrize("column", ["narrow", "wide"])


def lit(name):
    return [pixels == WHITE for pixels in family(MONO, name)]


def lit_parts(game, column):
    return [[card == WHITE for card in cards] for cards in by_part(MONO, game, column)]


def span(picture):
    return np.ptp(np.flatnonzero(picture.any(axis=0))) + 1


def least_difference(pictures):
    return min(np.count_nonzero(a != b) for a, b in combinations(pictures, 2))


def test_it_is_small_and_has_only_white_black_and_clear():
    assert (PACKS / f"{MONO}.pics").stat().st_size <= 26_000
    used = {colour for name in read_pack(MONO) for p in family(MONO, name) for colour in p.flat}
    assert used == {0, BLACK, WHITE}


@every_column
@pytest.mark.parametrize(("game", "costumes"), [("dice", 1), ("cards", 5)])
def test_each_point_is_one_lit_row_and_the_tallest_clown_fits(column, game, costumes):
    parts = lit_parts(game, column)
    for cards in parts:
        for index, card in enumerate(cards):
            assert len(card) == len(cards[0]) + index // costumes
            assert card[0].any() and card[-1].any()
    assert sum(len(cards[-1]) for cards in parts) <= header(MONO)["floor_top"]


@every_column
@pytest.mark.parametrize("game", ["dice", "cards"])
def test_any_card_joins_any_neighbour_on_both_sides(column, game):
    for part, (lower, upper) in enumerate(pairwise(lit_parts(game, column))):
        for (i, below), (j, above) in product(enumerate(lower), enumerate(upper)):
            joint = inked_columns(below[0]) & inked_columns(above[-1])
            assert joint and min(joint) < 0 <= max(joint), (part, i, j)


@every_column
def test_a_size_has_one_width_in_every_part_costume_and_outline(column):
    widths = [8, 10, 12, 14, 16]
    for cards in lit_parts("cards", column):
        assert [span(card) for card in cards] == list(np.repeat(widths, 5))
    assert [span(outline) for outline in lit(f"outline_{column}")] == widths * 6


def test_an_outline_cannot_pass_for_a_part():
    """No lit pixel of an outline has another beneath it. Every part has such a pair."""
    assert not any((outline[1:] & outline[:-1]).any() for outline in lit("outline_wide"))
    assert all((part[1:] & part[:-1]).any() for part in lit("cards_wide"))


@pytest.mark.parametrize(("name", "pixels"), [("token", 20), ("podium", 20), ("animal", 60)])
def test_the_six_animals_differ_in_shape(name, pixels):
    assert least_difference(lit(name)[:6]) >= pixels


@pytest.mark.parametrize("name", ["podium", "animal"])
def test_children_and_both_robots_differ_in_every_seat(name):
    assert least_difference(lit(name)) >= 8


@pytest.mark.parametrize("name", ["die", "thumb"])
def test_pips_are_separate_blocks_that_can_be_counted(name):
    pip = np.pad(np.zeros((2, 2), bool), 1, constant_values=True)
    for pips, face in enumerate(lit(name)[:6], 1):
        windows = np.lib.stride_tricks.sliding_window_view(face, pip.shape)
        assert (windows == pip).all(axis=(2, 3)).sum() == pips


@pytest.mark.parametrize("name", ["button", "icon", "tile", "ring", "star", "pile"])
def test_no_two_signs_are_alike(name):
    assert least_difference(lit(name)) >= 4


def test_each_key_of_the_keypad_is_marked_in_its_place():
    numbers, buttons = header(MONO), lit("button")
    keys = [buttons[numbers[f"button.K{key}"] - numbers["button"]] for key in range(1, 13)]
    keypad = np.logical_and.reduce(keys)
    marks = [tuple(np.argwhere(key & ~keypad).min(axis=0)) for key in keys]
    rows, columns = (sorted(set(places)) for places in zip(*marks, strict=True))
    assert (len(rows), marks) == (4, list(product(rows, columns)))
