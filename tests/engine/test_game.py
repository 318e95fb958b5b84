"""What holds for every game: its gate, its limits and its packed positions."""

import copy

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from moves import NO, YES

from clown_handheld.engine import (
    CardGame,
    DiceGame,
    Die,
    IllegalMove,
    SixPileGame,
    TogetherGame,
    pack,
    unpack,
)
from clown_handheld.engine.cards import KINDS, PARTS
from clown_handheld.engine.game import (
    BREAK,
    CHANCE,
    MISSED,
)


def seeded(examples):
    return settings(max_examples=examples, derandomize=True, deadline=None, database=None)


def test_the_largest_deck_packs_small():
    game = CardGame(6, sizes=5, doubled=True, rounds=9)
    assert sum(game.pile) == 1296
    assert max(len(pack(position)) for position in positions(game, seed=0)) <= 128


@pytest.mark.parametrize(
    ("game", "option", "value"),
    [(DiceGame, "players", value) for value in (1, 7, True, "2")]
    + [(CardGame, "players", 0), (CardGame, "players", 7), (DiceGame, "first", 2)]
    + [(CardGame, "sizes", 1), (CardGame, "sizes", 6)]
    + [(CardGame, "rounds", 0), (CardGame, "rounds", 10)]
    + [(SixPileGame, "players", 7), (SixPileGame, "sizes", 6), (TogetherGame, "players", 0)],
)
def test_options_outside_the_rules_are_refused(game, option, value):
    with pytest.raises(ValueError, match=f"{option} must be"):
        game(**{option: value})


every_game = pytest.mark.parametrize("kind", ["dice", "cards", "speed", "six-piles", "together"])
seeds = st.integers(0, 2**32)


def new_game(kind, seed):
    die = Die(seed)
    if kind == "dice":
        players = 2 + die.below(5)
        return DiceGame(players, die.below(players))
    players = 1 + die.below(6)
    if kind == "together":
        return TogetherGame(players, die.below(players))
    if kind == "six-piles":
        options = {"sizes": 2 + die.below(4), "rounds": 1 + die.below(2)}
        return SixPileGame(players, die.below(players), **options)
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
@seeded(15)
@given(seed=seeds)
def test_every_position_keeps_to_the_rules(kind, seed):
    for game in positions(new_game(kind, seed), seed):
        assert game.over == (not game.moves()) == bool(game.winners())
        assert game.seat in range(game.players)
        if kind in ("dice", "together"):
            held = [pair for figure in game.figures for pair in enumerate(figure)]
            assert len(held) == len(set(held))
            assert {len(figure) - game.round for figure in game.figures} <= {0, 1}
        else:
            assert all(figure == sorted(figure, reverse=True) for figure in game.figures)
            assert max(map(len, game.figures)) <= len(PARTS)
            assert min(game.pile) >= 0
    assert kind == "together" or len({game.scores()[seat] for seat in game.winners()}) == 1


@every_game
def test_every_move_but_a_miss_is_counted(kind):
    game, die, outcomes = new_game(kind, 0), Die(0), []
    while not game.over:
        outcomes.append(game.apply(game.chance(die) if game.phase == CHANCE else YES))
    assert game.moves_made == len(outcomes) - outcomes.count(MISSED)


@every_game
@seeded(3)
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
@seeded(6)
@given(seed=seeds)
def test_every_position_survives_packing(kind, seed):
    for game in positions(new_game(kind, seed), seed):
        unpacked = unpack(pack(game))
        unpacked.moves_made = game.moves_made
        assert (type(unpacked), vars(unpacked)) == (type(game), vars(game))


def assert_refused_or_playable(data):
    try:
        game = unpack(data)
    except ValueError:
        return
    assert finished(game, seed=0).winners()


@every_game
@seeded(15)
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


@seeded(20)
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
