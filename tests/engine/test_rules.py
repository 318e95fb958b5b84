"""An example for each rule, then one suite of invariants over every game."""

import copy
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from clown_handheld.engine import CardGame, DiceGame, Die, IllegalMove, pack, unpack
from clown_handheld.engine.cards import KINDS, PARTS, card_of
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

YES, NO = True, False


def seeded(examples):
    return settings(max_examples=examples, derandomize=True, deadline=None, database=None)


def after(game, *moves):
    for move in moves:
        game.apply(move)
    return game


# The dice game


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


# The card game


def card(name):
    part, size = name.split()
    return card_of(PARTS.index(part), int(size))


def with_piles(players, *piles, **options):
    counts = [[list(map(card, pile)).count(kind) for kind in range(KINDS)] for pile in piles]
    return CardGame(players, piles=counts, **options)


def placing_all(game, pile):
    for name in pile:
        game.apply(card(name))
        while game.phase == CHOICE:
            game.apply(YES)
    return game


def in_turn(*hands):
    return [name for beat in zip(*hands, strict=True) for name in beat]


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
    assert placing_all(CardGame(1), placed).apply(card(drawn)) == outcome


@pytest.mark.parametrize(("answer", "outcome", "figure"), [(YES, GAINED, [2]), (NO, DECLINED, [])])
def test_a_card_that_fits_may_be_placed_or_discarded(answer, outcome, figure):
    game = after(CardGame(2), card("shoes 2"))
    assert game.apply(answer) == outcome
    assert (game.figures, game.seat) == ([figure, []], 1)


def test_discards_never_come_back():
    game = after(with_piles(1, ["shoes 1", "hat 1"]), card("shoes 1"), NO)
    assert game.moves() == [card("hat 1")]


def test_a_complete_clown_draws_no_more():
    game = placing_all(CardGame(2), in_turn(SMALL_CLOWN, TALL_BUT_HATLESS))
    assert (game.seat, after(game, card("legs 1")).seat) == (1, 1)


def test_the_round_ends_when_all_are_complete():
    game = placing_all(CardGame(2), in_turn(SMALL_CLOWN, SMALL_CLOWN))
    assert (game.over, sum(game.pile), game.winners()) == (True, 144 - 12, [0, 1])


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
    game = placing_all(CardGame(1, rounds=2), SMALL_CLOWN)
    assert after(game, YES).pile == CardGame(1).pile


@pytest.mark.parametrize(
    ("options", "kinds", "copies"),
    [
        ({"players": 1}, 18, 4),
        ({"players": 3, "sizes": 2}, 12, 12),
        ({"players": 6, "sizes": 5, "doubled": True}, 30, 48),
    ],
)
def test_the_deck_has_equally_many_of_each_card(options, kinds, copies):
    assert [count for count in CardGame(**options).pile if count] == [copies] * kinds


def test_a_speed_beat_deals_to_everybody_before_anybody_answers():
    game = after(CardGame(3, first=1, speed=True), card("shoes 1"), card("hat 1"))
    assert (game.phase, game.seat) == (CHANCE, 0)
    assert (after(game, card("shoes 3")).phase, game.seat) == (CHOICE, 1)
    assert after(game, NO, YES).figures == [[3], [], []]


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


def test_the_largest_deck_packs_small():
    game = CardGame(6, sizes=5, doubled=True, rounds=9)
    assert sum(game.pile) == 1440
    assert max(len(pack(position)) for position in positions(game, seed=0)) <= 100


@pytest.mark.parametrize(
    ("game", "option", "value"),
    [(DiceGame, "players", value) for value in (1, 7, True, "2")]
    + [(CardGame, "players", 0), (CardGame, "players", 7), (DiceGame, "first", 2)]
    + [(CardGame, "sizes", 1), (CardGame, "sizes", 6)]
    + [(CardGame, "rounds", 0), (CardGame, "rounds", 10)],
)
def test_options_outside_the_rules_are_refused(game, option, value):
    with pytest.raises(ValueError, match=f"{option} must be"):
        game(**{option: value})


# Every game

every_game = pytest.mark.parametrize("kind", ["dice", "cards", "speed"])
seeds = st.integers(0, 2**32)


def new_game(kind, seed):
    die = Die(seed)
    if kind == "dice":
        players = 2 + die.below(5)
        return DiceGame(players, die.below(players))
    players = 1 + die.below(6)
    return CardGame(
        players,
        die.below(players),
        sizes=2 + die.below(4),
        doubled=not die.below(4),
        rounds=1 + die.below(2),
        speed=kind == "speed",
    )


def positions(game, seed):
    """Plays at random to the end, and yields the game before the first move and after each."""
    die = Die(seed)
    for _ in range(30_000):
        yield game
        if game.over:
            return
        if game.phase == CHANCE:
            game.apply(game.chance(die))
        else:
            game.apply(game.phase == BREAK or die.below(4) > 0)
    pytest.fail("the game does not end")


def finished(game, seed):
    return list(positions(game, seed))[-1]


@every_game
@seeded(25)
@given(seed=seeds)
def test_every_position_keeps_to_the_rules(kind, seed):
    for game in positions(new_game(kind, seed), seed):
        assert game.over == (not game.moves()) == bool(game.winners())
        assert game.seat in range(game.players)
        if kind == "dice":
            held = [pair for figure in game.figures for pair in enumerate(figure)]
            assert len(held) == len(set(held))
            assert {len(figure) - game.round for figure in game.figures} <= {0, 1}
        else:
            assert all(figure == sorted(figure, reverse=True) for figure in game.figures)
            assert max(map(len, game.figures)) <= len(PARTS)
            assert min(game.pile) >= 0
    assert len({game.scores()[seat] for seat in game.winners()}) == 1


@every_game
@seeded(5)
@given(seed=seeds)
def test_an_illegal_move_raises_and_changes_nothing(kind, seed):
    wrong_anywhere = [-1, KINDS, 1.0, "1", None]
    for game in positions(new_game(kind, seed), seed):
        before = copy.deepcopy(vars(game))
        legal = [repr(move) for move in game.moves()]  # by repr, since True == 1
        for move in [*wrong_anywhere, YES, NO, 0, 1, 7, KINDS - 1]:
            if repr(move) not in legal:
                with pytest.raises(IllegalMove, match=game.phase):
                    game.apply(move)
        assert vars(game) == before


@every_game
@seeded(10)
@given(seed=seeds)
def test_every_position_survives_packing(kind, seed):
    for game in positions(new_game(kind, seed), seed):
        unpacked = unpack(pack(game))
        assert (type(unpacked), vars(unpacked)) == (type(game), vars(game))


def assert_refused_or_playable(data):
    try:
        game = unpack(data)
    except ValueError:
        return
    assert finished(game, seed=0).winners()


@every_game
@seeded(25)
@given(seed=seeds)
def test_a_damaged_save_is_refused_or_plays_to_its_end(kind, seed):
    saves = [pack(game) for game in positions(new_game(kind, seed), seed)]
    die = Die(seed)
    for _ in range(12):
        damaged = bytearray(saves[die.below(len(saves))])
        for _ in range(1 + die.below(3)):
            damaged[die.below(len(damaged))] = die.below(8 if die.below(4) else 256)
        assert_refused_or_playable(bytes(damaged))


@every_game
def test_a_save_of_the_wrong_length_is_refused(kind):
    save = pack(new_game(kind, 0))
    for data in [save[:length] for length in range(len(save))] + [save + b"\0"]:
        with pytest.raises(ValueError):
            unpack(data)


@seeded(200)
@given(st.binary(max_size=120) | st.lists(st.integers(0, 6), max_size=120).map(bytes))
def test_any_bytes_are_refused_or_play_to_their_end(data):
    assert_refused_or_playable(data)


@seeded(40)
@given(seed=seeds)
def test_speed_and_plain_give_the_same_result_for_the_same_pile_and_answers(seed):
    def result(game):
        answers = Die(seed)
        while not game.over:
            if game.phase == CHANCE:  # the card depends only on how far down the pile it lies
                game.apply(game.chance(Die(seed + 2000 * game.round + sum(game.pile))))
            else:
                game.apply(game.phase == BREAK or answers.below(4) > 0)
        return game.figures, game.scores(), game.winners(), game.pile

    assert result(new_game("speed", seed)) == result(new_game("cards", seed))
