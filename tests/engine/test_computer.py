"""The computer players, alone and in a match."""

import math

import pytest

from clown_handheld import ClownError
from clown_handheld.bench.engine_cost import most_lines_in_a_decision
from clown_handheld.engine import CardGame, DiceGame, IllegalMove, clever, eager
from clown_handheld.engine.cards import card_of
from clown_handheld.records.match import match


def margin(share, games):
    """Three standard errors of a share that was measured over so many games."""
    return 3 * math.sqrt(share * (1 - share) / games)


def offered(pips):
    game = DiceGame(2)
    game.apply(pips)
    game.apply(pips)
    return game


def test_with_two_players_clever_steals_as_the_exact_solution_does():
    assert [pips for pips in range(1, 7) if clever(offered(pips))] == [4, 5, 6]


def test_eager_steals_anything():
    assert all(eager(offered(pips)) for pips in range(1, 7))


def test_clever_waits_for_larger_shoes_only_while_some_are_left():
    game = CardGame(2)
    game.apply(card_of(0, 2))
    assert not clever(game)
    game.pile[card_of(0, 3)] = 0
    assert clever(game)


def test_clever_takes_small_shoes_when_the_pile_runs_low():
    game = CardGame(2)
    game.apply(card_of(0, 2))
    assert not clever(game)
    game.pile = [min(count, 1) for count in game.pile]
    assert clever(game)


@pytest.mark.parametrize(("finished", "places"), [([2] + [1] * 5, True), ([3] * 6, False)])
def test_clever_keeps_a_finished_child_waiting_only_if_it_could_lose(finished, places):
    game = CardGame(2)
    game.figures = [[3], finished]
    game.apply(card_of(1, 2))
    assert clever(game) == places


@pytest.mark.parametrize("player", [eager, clever])
def test_a_player_answers_only_when_asked(player):
    with pytest.raises(IllegalMove, match="nothing to choose"):
        player(DiceGame())


@pytest.mark.parametrize(("game", "games", "goal"), [("dice", 30_000, 0.555), ("cards", 300, 0.98)])
def test_clever_beats_eager(game, games, goal):
    assert match(game, ["clever", "eager"], games, seed=0)[0] >= goal


@pytest.mark.parametrize("players", [3, 4, 5, 6])
@pytest.mark.parametrize(("game", "games"), [("dice", 1500), ("cards", 25)])
def test_clever_wins_more_than_its_share_at_a_larger_table(game, games, players):
    share = match(game, ["clever"] + ["eager"] * (players - 1), games, seed=0)[0]
    assert share > 1 / players + margin(1 / players, games)


@pytest.mark.parametrize(
    ("game", "players", "games"), [("dice", 2, 10_000), ("dice", 3, 5000), ("cards", 2, 300)]
)
def test_no_seat_has_an_edge_among_equals(game, players, games):
    fair = 1 / players
    shares = match(game, ["clever"] * players, games, seed=0)
    assert shares == pytest.approx([fair] * players, abs=margin(fair, games))
    assert sum(shares) == pytest.approx(1)


@pytest.mark.parametrize("game", ["dice", "cards", "speed"])
def test_a_match_depends_on_its_seed_alone(game):
    first, again, other = (match(game, ["eager"] * 4, 10, seed) for seed in (1, 1, 2))
    assert first == again != other


@pytest.mark.parametrize(
    ("game", "levels", "games", "cause"),
    [
        ("chess", ["eager"] * 2, 1, "dice, cards, speed, not 'chess'"),
        ("dice", ["eager", "wise"], 1, "eager, clever, not 'wise'"),
        ("cards", ["eager"], 1, "2 to 6 levels, not 1"),
        ("dice", ["eager"] * 7, 1, "2 to 6 levels, not 7"),
        ("dice", ["eager"] * 2, 0, "at least 1 game"),
    ],
)
def test_an_impossible_match_is_refused(game, levels, games, cause):
    with pytest.raises(ClownError, match=cause):
        match(game, levels, games, seed=0)


@pytest.mark.parametrize("game", [DiceGame(6), CardGame(6, sizes=5, doubled=True)])
def test_a_decision_is_short_enough_not_to_drop_a_frame(game):
    assert 0 < most_lines_in_a_decision(game) < 2000
