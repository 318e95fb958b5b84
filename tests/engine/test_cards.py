"""An example for each rule of the card game, and what its deck promises."""

from collections import Counter

import pytest
from moves import NO, YES, after, card

from clown_handheld.engine import CardGame, Die, IllegalMove, eager, pack, unpack
from clown_handheld.engine.cards import KINDS, PARTS, part_of, size_of
from clown_handheld.engine.game import (
    BREAK,
    CHANCE,
    CHOICE,
    DECLINED,
    GAINED,
    MISSED,
    OFFERED,
    RESTARTED,
)
from clown_handheld.records.match import play_out


def with_piles(players, *piles, **options):
    counts = [[list(map(card, pile)).count(kind) for kind in range(KINDS)] for pile in piles]
    return CardGame(players, sizes=5, piles=counts, **options)


def placing_all(game, pile):
    for name in pile:
        game.apply(card(name))
        while game.phase == CHOICE:
            game.apply(YES)
    return game


def in_turn(*hands):
    return [name for beat in zip(*hands, strict=True) for name in beat]


def with_even_deck(players, **options):
    return CardGame(players, piles=[[8] * KINDS] * options.pop("rounds", 1), **options)


SMALL_CLOWN = [f"{part} 1" for part in PARTS]
TALL_BUT_HATLESS = [f"{part} 3" for part in PARTS[:-1]] + ["shoes 3"]


@pytest.mark.parametrize(
    ("placed", "drawn", "outcome"),
    [
        ([], "shoes 1", OFFERED),
        ([], "shoes 3", OFFERED),
        ([], "legs 1", MISSED),
        (["shoes 2"], "legs 1", OFFERED),
        (["shoes 2"], "legs 2", OFFERED),
        (["shoes 2"], "legs 3", MISSED),
        (["shoes 2"], "shoes 2", MISSED),
        (["shoes 2"], "body 1", MISSED),
        (["shoes 3", "legs 1"], "body 2", MISSED),
    ],
)
def test_a_card_fits_if_it_is_the_next_part_and_no_larger(placed, drawn, outcome):
    assert placing_all(with_even_deck(1), placed).apply(card(drawn)) == outcome


@pytest.mark.parametrize(("answer", "outcome", "figure"), [(YES, GAINED, [2]), (NO, DECLINED, [])])
def test_a_card_that_fits_may_be_placed_or_discarded(answer, outcome, figure):
    game = after(CardGame(2), card("shoes 2"))
    assert game.apply(answer) == outcome
    assert (game.figures, game.seat) == ([figure, []], 1)


def test_discards_never_come_back():
    game = after(with_piles(1, ["shoes 1", "hat 1"]), card("shoes 1"), NO)
    assert game.moves() == [card("hat 1")]


def test_a_complete_clown_draws_no_more():
    game = placing_all(with_even_deck(2), in_turn(SMALL_CLOWN, TALL_BUT_HATLESS))
    assert (game.seat, after(game, card("legs 1")).seat) == (1, 1)


def test_the_round_ends_when_all_are_complete():
    game = placing_all(with_even_deck(2), in_turn(SMALL_CLOWN, SMALL_CLOWN))
    assert (game.over, sum(game.pile), game.winners()) == (True, 8 * KINDS - 12, [0, 1])


def test_in_one_round_a_complete_clown_beats_a_taller_unfinished_one():
    pile = in_turn(SMALL_CLOWN, TALL_BUT_HATLESS)
    game = placing_all(with_piles(2, pile), pile)
    assert (game.scores(), game.winners()) == ([6, 15], [0])


def test_with_no_complete_clown_the_tallest_wins_when_the_pile_is_empty():
    pile = ["shoes 1", "shoes 3", "legs 1"]
    game = placing_all(with_piles(2, pile), pile)
    assert (game.scores(), game.winners()) == ([2, 3], [1])


def test_over_several_rounds_the_highest_total_wins_finished_or_not():
    first, second = ["shoes 2", "shoes 1"], in_turn(TALL_BUT_HATLESS, SMALL_CLOWN)
    game = placing_all(with_piles(2, first, second), first)
    assert (game.phase, game.winners()) == (BREAK, [])
    assert (game.apply(YES), game.figures, game.seat) == (RESTARTED, [[], []], 1)
    assert (placing_all(game, second).scores(), game.winners()) == ([8, 16], [1])


def test_each_round_has_the_whole_deck():
    game = placing_all(with_even_deck(1, rounds=2), SMALL_CLOWN)
    assert after(game, YES).pile == [8] * KINDS


@pytest.mark.parametrize("sizes", [2, 3, 4, 5])
@pytest.mark.parametrize(("players", "doubled", "shares"), [(1, False, 1), (6, True, 12)])
def test_the_deck_grows_with_the_players(sizes, players, doubled, shares):
    deck = CardGame(players, sizes=sizes, doubled=doubled).deck()
    cards = list(Counter(dict(enumerate(deck))).elements())
    assert Counter(map(part_of, cards)) == dict.fromkeys(range(len(PARTS)), 18 * shares)
    assert set(map(size_of, cards)) == set(range(1, sizes + 1))


@pytest.mark.parametrize(
    ("players", "options"),
    [(players, {}) for players in range(1, 7)]
    + [(1, {"sizes": 2}), (1, {"sizes": 4}), (1, {"sizes": 5}), (2, {"doubled": True})],
)
def test_children_who_place_all_that_fits_finish_clowns_that_are_not_tiny(players, options):
    die = Die(0)
    games = (CardGame(players, **options) for _ in range(300 // players))
    figures = [figure for game in games for figure in play_out(game, [eager] * 6, die).figures]
    sizes = [size for figure in figures for size in figure]
    assert sum(len(figure) == len(PARTS) for figure in figures) >= 0.97 * len(figures)
    assert sum(size > 1 for size in sizes) >= 0.45 * len(sizes)


def test_a_speed_beat_deals_to_everybody_before_anybody_answers():
    game = after(with_even_deck(3, first=1, speed=True), card("shoes 1"), card("hat 1"))
    assert (game.phase, game.seat) == (CHANCE, 0)
    assert (after(game, card("shoes 3")).phase, game.seat) == (CHOICE, 1)
    assert after(game, NO, YES).figures == [[3], [], []]


def test_in_a_speed_beat_any_seat_with_a_card_may_answer_first():
    game = after(with_even_deck(3, speed=True), *map(card, ("shoes 1", "hat 1", "shoes 3")))
    with pytest.raises(IllegalMove, match="seat 1 has no card"):
        game.ask_first(1)
    game.ask_first(2)
    game.apply(YES)
    assert (game.figures, game.seat, game.phase) == ([[], [], [3]], 0, "choice")


def test_a_speed_beat_is_cut_short_by_the_end_of_the_pile():
    pile = ["shoes 1", "shoes 2"]
    game = after(with_piles(3, pile, speed=True), *map(card, pile), YES, YES)
    assert (game.over, game.figures) == (True, [[1], [2], []])


def test_every_card_left_in_the_pile_is_equally_likely():
    class CountingDie(Die):
        def below(self, bound):
            assert bound == 4
            return places.pop()

    places = list(range(4))
    pile = ["shoes 1", "body 2", "body 2", "hat 5"]
    game = after(with_piles(1, ["legs 1", *pile]), card("legs 1"))
    assert Counter(game.chance(CountingDie()) for _ in pile) == Counter(map(card, pile))


def test_a_position_of_release_1_0_0_keeps_its_deck_in_later_rounds():
    turn, figure, options, banked, hand = (
        [1, 1, 0, 0, 0, 2],
        [6] + [1] * 6,
        [2, 1, 2, 0],
        [0],
        [255],
    )
    old = bytes(turn + figure + options + banked + hand + [7, 8, 0, 0, 0] * 6)
    game = after(unpack(pack(unpack(old))), YES)
    assert (game.round, game.scores(), game.pile) == (1, [6], [8, 8, 0, 0, 0] * 6)
