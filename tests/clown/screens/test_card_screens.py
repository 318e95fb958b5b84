"""The card game with one pile and with six, played by button."""

from statistics import mean

import pytest

from clown_handheld.script.player import Player
from looking import PICOSYSTEM, places, session

THINKING_MS = 2000
HAND_MS = 4100  # By then the hand is pointing.
GAMES = [("cards", "quick"), ("cards", "learn"), ("speed", "quick")]


def waits_in_a_round(handheld):
    """Says yes to all, and returns the seconds from each answer to the next question or the end."""
    player, waits = Player(handheld), []
    status = player.start()
    while not status["over"]:
        answered = handheld.now_ms
        for button in status["awaits"] if status["screen"] == "speed" else "A":
            handheld.press(button)
        status = player.until(lambda status: status["awaits"] or status["over"])
        waits.append((handheld.now_ms - answered) / 1000)
    return waits


def until_turned(player, *, fits=True):
    """Plays on until a turned card that fits, or one that does not, awaits its answer."""
    game, status = session(player.handheld).play.game, player.handheld.status()
    while "B" not in status["awaits"] or game.fits(game.seat, game.hands[game.seat]) != fits:
        status = player.press("A")
    return game


def signs_until_asked(handheld):
    """Returns the signs that show on the stage before the next question."""
    seen = set()
    handheld.wait(100)
    while not handheld.status()["awaits"]:
        seen |= {sign for sign in ("clap", "yes", "no") if places(handheld, "icon." + sign)}
        handheld.wait(150)
    return seen


def hand_points_at(handheld):
    handheld.wait(HAND_MS)
    ((_, hand),) = places(handheld, "icon.hand")
    (sign,) = (sign for sign in ("yes", "no") if places(handheld, "icon." + sign)[0][1] == hand)
    return sign


@pytest.mark.parametrize(("game", "pace"), GAMES)
@pytest.mark.parametrize("players", range(1, 7))
def test_children_who_place_all_have_a_short_brisk_round(switch_on, game, pace, players):
    waits = waits_in_a_round(switch_on(game=game, pace=pace, players=players, seed=players))
    assert max(waits) < 7
    assert sum(waits) + len(waits) * THINKING_MS / 1000 < 60 + 70 * players
    assert players < 4 or mean(waits) < 1.6


@pytest.mark.parametrize(("game", "pace"), GAMES)
@pytest.mark.parametrize("robots", range(1, 6))
def test_a_child_never_watches_clever_robots_for_long(switch_on, game, pace, robots):
    seats = {f"seat_{seat + 2}": "clever" for seat in range(robots)}
    handheld = switch_on(game=game, pace=pace, players=1 + robots, seed=robots, **seats)
    waits = waits_in_a_round(handheld)
    assert max(waits) < 10 + 3 * robots
    assert sum(waits) < 90


@pytest.mark.parametrize("game", ["cards", "speed"])
def test_the_longest_wait_of_all_ends_before_the_screen_dims(switch_on, game):
    seats = {f"seat_{seat}": "clever" for seat in range(2, 7)}
    handheld = switch_on(game=game, players=6, sizes=5, deck="double", **seats)
    assert max(waits_in_a_round(handheld)) < 40


def test_a_needed_card_waits_face_down_and_then_shows_its_stars(switch_on):
    handheld = switch_on(game="cards", players=1, draw=True)
    player = Player(handheld)
    assert player.start()["awaits"] == ["A"]
    ((x, foot),) = places(handheld, "back_wide")
    game = session(handheld).play.game
    assert game.hands == [None]
    assert player.press("A")["awaits"] == ["A", "B"]
    assert not places(handheld, "back_wide")
    assert any(
        at == x and y < foot for at, y in places(handheld, "size_of_3_wide", game.hands[0] % 5)
    )


def test_a_places_and_b_discards(switch_on):
    player = Player(switch_on(game="cards", players=1))
    player.start()
    assert player.press("A", "B")["figures"] == [[]]
    assert len(player.press("A", "A")["figures"][0]) == 1


def test_she_turns_every_card_of_the_part_that_she_needs(switch_on, monkeypatch):
    handheld = switch_on(game="cards", sizes=5)
    player = Player(handheld)
    status = player.start()
    game, needed, presses = session(handheld).play.game, [], 0
    apply = game.apply

    def count_needed(move):
        if game.phase == "chance" and move // 5 == len(game.figures[game.seat]):
            needed.append(game.fits(game.seat, move))
        return apply(move)

    monkeypatch.setattr(game, "apply", count_needed)
    while not status["over"]:
        presses += status["awaits"] == ["A"]
        status = player.press("A")
    assert presses == len(needed) > sum(needed)


def test_a_face_down_card_is_the_same_after_a_pause_and_a_power_cut(switch_on):
    hands = []
    for is_cut in (False, True):
        handheld = switch_on(game="cards", players=3)
        player = Player(handheld)
        player.start()
        if is_cut:
            player.pause()
            handheld.wait(3000)
            handheld.power_cut()
            player.until_asked()
            player.press("A")
        player.press("A")
        game = session(handheld).play.game
        hands.append((game.hands, game.pile))
    assert hands[0] == hands[1]


def test_the_hand_advises_the_largest_shoes_and_no_others(switch_on):
    handheld = switch_on(game="cards", players=1, draw=True)
    player, advice = Player(handheld), {}
    player.start()
    while len(advice) < 2:
        size = until_turned(player).hands[0] + 1
        advice[size] = hand_points_at(handheld)
        player.press("B")
    assert advice == {2: "no", 3: "yes"}


def test_with_six_piles_turns_go_round_and_everybody_finishes(switch_on):
    player = Player(switch_on(game="cards", pace="learn", players=3))
    status, turns = player.start(), []
    while not status["over"]:
        turns.append(status["seat"])
        assert player.press("A")["awaits"] == ["A", "B"]
        status = player.press("B")
    assert turns[:18] == [(turns[0] + turn) % 3 for turn in range(18)]
    assert list(map(len, status["figures"])) == [6, 6, 6]


@pytest.mark.parametrize(
    ("fits", "button", "sign"),
    [(True, "A", "clap"), (False, "B", "clap"), (True, "B", "yes"), (False, "A", "no")],
)
def test_a_right_judgement_is_praised_and_a_wrong_one_shown_why(switch_on, fits, button, sign):
    handheld = switch_on(game="cards", pace="learn", players=1, sizes=5, draw=True)
    player = Player(handheld)
    player.start()
    game = until_turned(player, fits=fits)
    parts = len(game.figures[0])
    assert hand_points_at(handheld) == ("yes" if fits else "no")
    handheld.press(button)
    assert signs_until_asked(handheld) == {sign}
    assert len(game.figures[0]) == parts + fits


def test_the_six_piles_are_coloured_up_to_the_part_that_she_needs(switch_on):
    handheld = switch_on(PICOSYSTEM, game="cards", pace="learn", players=1, draw=True)
    player = Player(handheld)
    status = player.start()
    while len(status["figures"][0]) < 2:
        status = player.press("A")
    shown = {
        part: y
        for part in range(6)
        for picture in range(25 * part + 2, 25 * part + 25, 5)
        for _, y in places(handheld, "cards_narrow", picture)
    }
    assert sorted(shown, key=shown.get) == [2, 1, 0]


@pytest.mark.parametrize(
    ("then", "now", "rules"), [("quick", "learn", "cards"), ("learn", "quick", "six-piles")]
)
def test_a_saved_game_ends_by_its_own_rules_whatever_the_pace_is_now(switch_on, then, now, rules):
    handheld = switch_on(game="cards", pace=then)
    handheld.watches_stack = True
    player = Player(handheld)
    player.start()
    player.press("A", "A", "A")
    player.pause()
    session(handheld).settings["pace"] = now
    handheld.wait(3000)
    handheld.power_cut()
    player.until_asked()
    player.press("A")
    assert (session(handheld).settings["pace"], session(handheld).play.game.name) == (now, rules)
    assert player.finish()["winners"]


def test_each_clown_shows_what_it_needs_and_the_pile_shrinks(switch_on):
    handheld = switch_on(game="cards", draw=True)
    player = Player(handheld)
    waiting = 1 - player.start()["seat"]
    assert (30 + 60 * waiting, 114) in places(handheld, "outline_wide", 4)
    ((_, full),) = places(handheld, "pile")
    while sum(session(handheld).play.game.pile) > 150:
        player.press("A", "B")
    ((_, lower),) = places(handheld, "pile")
    assert lower > full


def test_totals_show_between_rounds_and_decide_the_winner(switch_on):
    handheld = switch_on(game="cards", rounds=2, sizes=5, deck="double", draw=True)
    player = Player(handheld)
    status = player.start()
    while status["screen"] == "cards":
        status = player.press("A")
    assert (status["screen"], status["over"]) == ("totals", False)
    first = [sum(figure) for figure in status["figures"]]
    tops = [min(y for _, y in places(handheld, "bar", seat)) for seat in (0, 1)]
    assert (tops[0] < tops[1]) == (first[0] > first[1])
    end = player.finish()
    totals = [before + sum(figure) for before, figure in zip(first, end["figures"], strict=True)]
    assert end["winners"] == [seat for seat in (0, 1) if totals[seat] == max(totals)]


@pytest.mark.parametrize(("game", "pace"), [("dice", "quick"), *GAMES])
def test_computer_players_play_by_themselves(switch_on, game, pace):
    end = Player(switch_on(game=game, pace=pace, seat_1="clever", seat_2="eager")).start()
    assert end["over"]
    assert all(end["figures"])
