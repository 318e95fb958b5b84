"""The card game, its speed variant and computer players, played by button."""

import pytest

from clown_handheld.script.player import Player
from looking import CLUE, FEATHER, pixels, places, session


@pytest.mark.parametrize(("steps", "game"), [(0, "dice"), (1, "cards"), (2, "speed")])
def test_the_title_offers_three_games(switch_on, steps, game):
    player = Player(switch_on())
    player.until_asked()
    player.next(steps)
    assert player.press("A", "A")["game"] == game


@pytest.mark.parametrize(("players", "minutes"), [(2, 2), (6, 5)])
@pytest.mark.parametrize("seed", range(6))
def test_a_quick_round_is_short_with_answers_in_two_seconds(switch_on, players, minutes, seed):
    handheld = switch_on(game="cards", players=players, seed=seed)
    player = Player(handheld, glance_ms=20)
    player.until_asked()
    player.press("A")
    handheld.press("A")
    started = handheld.now_ms
    while not player.until(lambda status: status["awaits"] or status["over"])["over"]:
        handheld.wait(2000)
        handheld.press("A")  # The children place all that fits.
        handheld.wait(60)
    assert handheld.now_ms - started < minutes * 60_000


def test_a_places_and_b_discards(switch_on):
    player = Player(switch_on(game="cards", players=1))
    player.start()
    assert player.press("B")["figures"] == [[]]
    assert len(player.press("A")["figures"][0]) == 1


@pytest.mark.parametrize("seed", range(3))
def test_learning_takes_about_40_presses_for_two(switch_on, seed):
    handheld = switch_on(game="cards", pace="learn", seed=seed)
    player = Player(handheld)
    status, play, fitting = player.start(), session(handheld).play, []
    while not status["over"]:
        fitting.append(play.game.phase == "choice")
        status = player.press("A" if fitting[-1] and play.computer_answer() else "B")
    assert 28 <= len(fitting) <= 52
    assert min(fitting.count(True), fitting.count(False)) >= 10


def test_in_learning_the_hand_is_right_and_a_wrong_answer_is_shown_why(switch_on):
    handheld = switch_on(game="cards", players=1, pace="learn", deck="double", draw=True)
    player = Player(handheld)
    status = player.start()
    game, cross_positions = session(handheld).play.game, set()
    while not status["over"]:
        fits = game.hands[0] is not None
        handheld.wait(4100)
        ((_, hand),) = places(handheld, "icon.hand")
        assert hand == places(handheld, "icon.yes" if fits else "icon.no")[0][1]
        handheld.press("A")
        handheld.wait(350)
        crosses = [x for x, _ in places(handheld, "icon.no") if x < 120]
        assert bool(crosses) != fits
        cross_positions |= set(crosses)
        status = player.until_asked()
    assert cross_positions == {60, 20}  # on top of the clown, and beside it


@pytest.mark.parametrize("button", ["A", "B", "UP"])
def test_put_down_the_speed_variant_waits_saves_and_sleeps(switch_on, button):
    handheld = switch_on(game="speed", beat=1)
    Player(handheld).start()
    game = session(handheld).play.game
    handheld.wait(30_000)
    left = sum(game.pile)
    assert left > 90
    handheld.wait(300_000)
    assert (sum(game.pile), handheld.world.erases, handheld.world.backlight) == (left, 1, 0)
    for _ in range(2):  # the first only wakes it
        handheld.press(button)
        handheld.wait(400)
    handheld.wait(3000)
    assert sum(game.pile) < left
    assert not any(game.figures)


def test_the_speed_variant_does_not_wait_for_children_who_press(switch_on):
    handheld = switch_on(game="speed", beat=1)
    status = Player(handheld).start()
    while not status["over"]:
        assert len(status["awaits"]) <= 2
        handheld.press("UP")
        handheld.wait(900)
        status = handheld.status()


def test_each_clown_shows_what_it_needs_and_the_pile_shrinks(switch_on):
    handheld = switch_on(game="cards", draw=True)
    player = Player(handheld)
    status = player.start()
    waiting = 1 - status["seat"]
    assert (30 + 60 * waiting, 114) in places(handheld, "outline_wide", 4)
    ((_, full),) = places(handheld, "pile")
    while sum(session(handheld).play.game.pile) > 70:
        player.press("B")
    ((_, half),) = places(handheld, "pile", 0)
    assert half > full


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


def _until_fits(handheld, seats):
    """Lets beats pass, in as many games as it takes, until just these seats' cards fit."""
    player = Player(handheld, glance_ms=20)
    status = player.start()
    while [card is not None for card in session(handheld).play.game.hands] != seats:
        if status["over"]:
            handheld.press("A")
        else:
            handheld.press("UP" if "UP" in handheld.buttons else "A", 20)  # or it would wait
        player.until(lambda status: not status["awaits"])
        status = player.until_asked()
    return player


def test_in_a_beat_each_button_places_for_its_own_seat_and_only_at_the_end(switch_on):
    screens = []
    for button, placed in (("A", [1, 0]), ("B", [0, 1])):
        handheld = switch_on(game="speed", seed=3, draw=True)
        player = _until_fits(handheld, [True, True])
        handheld.press(button)
        handheld.wait(3000)
        assert handheld.status()["figures"] == [[], []]
        screens.append(pixels(handheld))
        status = player.until(lambda status: not status["awaits"])
        assert list(map(len, status["figures"])) == placed
    assert (screens[0] == screens[1]).all()


def test_a_press_on_a_card_that_does_not_fit_only_honks(switch_on):
    handheld = switch_on(game="speed")
    player = _until_fits(handheld, [False, True])
    handheld.wait(1000)
    handheld.press("A", 40)
    assert handheld.world.hertz == 294
    assert player.until(lambda status: not status["awaits"])["figures"] == [[], []]


@pytest.mark.parametrize("beat", [1, 7])
def test_the_beat_can_be_set(switch_on, beat):
    handheld = switch_on(game="speed", beat=beat)
    player = Player(handheld, glance_ms=20)
    player.start()
    started = handheld.now_ms
    player.until(lambda status: not status["awaits"])
    assert handheld.now_ms - started == pytest.approx(beat * 1000, abs=60)


def test_with_too_few_buttons_those_whose_cards_fit_answer_in_turn(switch_on):
    handheld = switch_on(CLUE, game="speed", players=6)
    player = Player(handheld)
    player.start()
    game = session(handheld).play.game
    while sum(card is not None for card in game.hands) != 2:
        player.press("B")
    first, second = (seat for seat in game.seats() if game.hands[seat] is not None)
    assert not any(player.press("A")["figures"])
    figures = player.press("B")["figures"]
    assert (len(figures[first]), len(figures[second])) == (1, 0)


def test_start_is_a_player_s_button_when_it_is_needed(switch_on):
    handheld = switch_on(FEATHER, game="speed", players=3)
    player = _until_fits(handheld, [False, False, True])
    handheld.press("START")
    assert len(player.until(lambda status: not status["awaits"])["figures"][2]) == 1


@pytest.mark.parametrize("game", ["dice", "cards", "speed"])
def test_computer_players_play_by_themselves(switch_on, game):
    end = Player(switch_on(game=game, seat_1="clever", seat_2="eager")).start()
    assert end["over"]
    assert all(end["figures"])


def test_a_child_alone_gets_a_robot_friend_for_the_dice_game(switch_on):
    handheld = switch_on(players=1)
    Player(handheld).start()
    assert session(handheld).play.kinds == ["person", "eager"]


def test_any_seat_can_be_made_a_robot_by_button(switch_on):
    handheld = switch_on()
    player = Player(handheld)
    player.until_asked()
    assert player.press("A", "LEFT", "LEFT", "LEFT", "A")["screen"] == "robots"
    player.press("A", "A", "RIGHT", "RIGHT", "A", "RIGHT", "RIGHT", "A")
    assert session(handheld).play.kinds == ["clever", "person", "person"]


def test_with_no_arrows_a_hold_leads_back_from_the_robots(switch_on):
    player = Player(switch_on(CLUE))
    player.until_asked()
    assert player.press("A", *"B" * 5, "A")["screen"] == "robots"
    assert player.pause()["screen"] == "players"
