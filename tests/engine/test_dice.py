"""An example for each rule of the dice game."""

import pytest
from moves import NO, YES, after

from clown_handheld.engine import DiceGame, pack, unpack
from clown_handheld.engine.game import CHOICE, DECLINED, GAINED, OFFERED


def test_a_free_card_is_taken_and_the_die_goes_on():
    game = DiceGame(3, first=2)
    assert game.apply(5) == GAINED
    assert (game.figures, game.seat) == ([[], [], [5]], 0)


def test_a_held_card_may_be_stolen():
    game = after(DiceGame(3), 5)
    assert game.apply(5) == OFFERED
    assert (game.phase, game.seat, game.offered) == (CHOICE, 1, 5)
    assert game.apply(YES) == GAINED
    assert game.figures == [[], [5], []]


def test_whoever_leaves_a_card_waits_for_the_turn_to_come_round():
    game = after(DiceGame(3), 5, 5)
    assert game.apply(NO) == DECLINED
    assert (game.figures, game.seat) == ([[5], [], []], 2)


def test_a_packed_offer_outside_the_choice_phase_is_refused():
    with pytest.raises(ValueError, match="no position"):
        unpack(pack(DiceGame())[:-1] + bytes([3]))


def test_holders_are_skipped():
    assert after(DiceGame(3), 5, 5, NO, 1).seat == 1


def test_the_robbed_player_rolls_again_and_the_last_without_a_card_at_once():
    game = after(DiceGame(3), 5, 5, YES, 1)
    assert game.seat == 0
    assert after(game, 1, NO).seat == 0
    assert after(game, 4).figures == [[4], [5], [1]]


def test_cards_of_earlier_rounds_cannot_be_stolen():
    game = after(DiceGame(2), 5, 3)
    assert game.apply(5) == GAINED
    assert game.figures == [[5], [3, 5]]


def test_each_round_starts_one_seat_further_on():
    game = DiceGame(3, first=1)
    assert [after(game, 1, 2, 3).seat for _ in range(3)] == [2, 0, 1]


def test_the_sixth_card_needs_no_roll():
    game = after(DiceGame(6), 6, 1, 2, 3, 5)
    assert (game.figures[5], game.round) == ([4], 1)


def test_the_fifth_of_five_players_still_rolls():
    assert after(DiceGame(5), 6, 1, 2, 3).figures[4] == []


def test_the_tallest_clown_wins_after_eight_rounds():
    game = after(DiceGame(2), *[6, 1, 1, 6] * 3, 6, 1, 1)
    assert (game.over, game.winners()) == (False, [])
    assert (after(game, 6).scores(), game.winners()) == ([48, 8], [0])


def test_equal_clowns_share_the_dice_game():
    assert after(DiceGame(2), *[6, 1] * 8).winners() == [0, 1]
