"""An example for each rule of the six-pile game."""

import pytest
from moves import NO, YES, after, card

from clown_handheld.engine import Die, SixPileGame, clever, eager, pack, unpack
from clown_handheld.engine.game import CHOICE, DECLINED, GAINED, OFFERED
from clown_handheld.records.match import play_out


def turning(game, *names):
    for name in names:
        after(game, card(name), YES)
    return game


def test_a_child_turns_a_card_of_the_part_that_she_needs():
    game = turning(SixPileGame(2), "shoes 2")
    assert (game.seat, game.moves()) == (1, [card("shoes 2"), card("shoes 3")])
    assert turning(game, "shoes 3").moves() == [card("legs 2"), card("legs 3")]


@pytest.mark.parametrize("judgement", [YES, NO])
@pytest.mark.parametrize(
    ("name", "fits", "outcome", "figure"),
    [("legs 2", True, GAINED, [2, 2]), ("legs 3", False, DECLINED, [2])],
)
def test_she_judges_every_card_but_the_rule_decides(judgement, name, fits, outcome, figure):
    game = turning(SixPileGame(2), "shoes 2", "shoes 3")
    assert (game.apply(card(name)), game.phase, game.hands[0]) == (OFFERED, CHOICE, card(name))
    assert clever(game) == fits
    assert (game.apply(judgement), game.figures[0], game.seat) == (outcome, figure, 1)


def test_cards_that_went_under_a_pile_come_back_in_order_after_all_the_others():
    game = SixPileGame(2)
    turning(game, "shoes 3", "shoes 3", "legs 3", "legs 3", "body 1", "body 1")
    turning(game, "arms 3", *["arms 2"] * 6, *["arms 3"] * 5)
    assert game.moves() == [card("arms 1")]
    game.pile[card("arms 1")] = 0  # Other children could have taken them.
    for name in ["arms 3"] + ["arms 2"] * 6 + ["arms 3"] * 6:
        assert game.moves() == [card(name)]
        turning(game, name)


@pytest.mark.parametrize("sizes", [2, 3, 4, 5])
@pytest.mark.parametrize("players", [1, 6])
def test_everyone_finishes_in_about_ten_draws(players, sizes):
    die = Die(0)
    games = [SixPileGame(players, sizes=sizes) for _ in range(120 // players)]
    for game in games:
        assert all(map(play_out(game, [eager] * players, die).complete, range(players)))
    draws = sum(game.moves_made for game in games) / 2  # A draw is a turn and a judgement.
    assert 8 <= draws / 120 <= 12


def test_a_position_in_which_a_child_might_never_finish_is_refused():
    game = SixPileGame(6)
    assert unpack(pack(game)).pile == game.pile
    game.pile[card("hat 1")] = 5
    game.piles = [game.pile]
    with pytest.raises(ValueError, match="no position"):
        unpack(pack(game))
