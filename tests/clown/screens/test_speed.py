"""The speed variant, played by button. On a PyBadge, two children have B and A in that order."""

import pytest

from clown_handheld.script.player import LONG_HOLD_MS, Player
from looking import CLUE, FEATHER, PICOSYSTEM, places, scene_of, session

COLUMNS = [30, 90]


def fitting(handheld):
    return [card is not None for card in session(handheld).play.game.hands]


def parts(handheld):
    return [len(figure) for figure in handheld.status()["figures"]]


def stars_on_cards(handheld):
    return sorted({x for size in range(3) for x, _ in places(handheld, "size_of_3_wide", size)})


def next_beat(player):
    player.until(lambda status: not status["awaits"])
    return player.until_asked()


def until_fits(handheld, seats):
    """Lets beats pass until just these seats' cards fit. Nobody places a card."""
    player = Player(handheld, glance_ms=20)
    player.start()
    while fitting(handheld) != seats:
        stir(handheld)
        next_beat(player)
    return player


def stir(handheld):
    """Presses a button that places nothing, or else the game would soon wait."""
    buttons = handheld.status()["awaits"]
    if "UP" in handheld.buttons:
        handheld.press("UP")
    elif False in fitting(handheld):
        handheld.press(buttons[fitting(handheld).index(False)])


@pytest.mark.parametrize(("button", "seat"), [("B", 0), ("A", 1)])
def test_a_press_shows_at_once_and_the_beat_ends_when_all_have_answered(switch_on, button, seat):
    handheld = switch_on(game="speed", beat=2, seed=3, draw=True)
    until_fits(handheld, [True, True])
    assert stars_on_cards(handheld) == COLUMNS
    handheld.down(button)
    handheld.wait(60)
    assert stars_on_cards(handheld) == [COLUMNS[1 - seat]]
    handheld.up(button)
    assert handheld.status()["awaits"]
    handheld.press("AB"[seat])
    assert (parts(handheld), handheld.status()["awaits"]) == ([1, 1], [])


def test_a_press_on_a_card_that_does_not_fit_honks_and_crosses_it_out(switch_on):
    handheld = switch_on(game="speed", draw=True)
    player = until_fits(handheld, [False, True])
    handheld.wait(1000)
    handheld.press("B", 60)
    assert handheld.world.hertz == 294
    assert [x for x, _ in places(handheld, "icon.no")] == COLUMNS[:1]
    assert next_beat(player)["figures"] == [[], []]


def test_a_press_before_a_pause_counts_and_the_other_card_comes_back(switch_on):
    handheld = switch_on(game="speed", beat=1, seed=3)
    player = until_fits(handheld, [True, True])
    handheld.press("A")
    assert player.press("START")["screen"] == "pause"
    player.press("A")
    assert (parts(handheld), fitting(handheld)) == ([0, 1], [True, False])


def test_a_press_held_from_before_the_beat_counts_once(switch_on):
    handheld = switch_on(game="speed", players=1, beat=1)
    player = Player(handheld, glance_ms=20)
    player.start()
    player.until(lambda status: not status["awaits"])
    handheld.down("A")
    handheld.wait(12_000)
    assert parts(handheld) == [1]


@pytest.mark.parametrize("minutes", [0, 6])
def test_put_down_it_waits_and_the_press_that_wakes_it_counts(switch_on, minutes):
    handheld = switch_on(game="speed", players=1, beat=1)
    Player(handheld).start()
    game = session(handheld).play.game
    handheld.wait(20_000)
    left = sum(game.pile)
    handheld.wait(5000 + minutes * 60_000)
    assert sum(game.pile) == left > 0
    assert (handheld.world.backlight == 0) == bool(minutes)
    handheld.press("A", 300)
    assert parts(handheld) == [1]


def test_a_alone_finishes_the_game(switch_on):
    handheld = switch_on(game="speed", beat=1)
    status = Player(handheld).start()
    for _ in range(150):
        if not (status := handheld.status())["over"]:
            handheld.press("A")
            handheld.wait(900)
    assert status["winners"] == [1]


@pytest.mark.parametrize(("board", "players"), [("pybadge", 2), (CLUE, 2), (FEATHER, 3)])
def test_holding_her_own_b_does_not_pause_but_every_board_can(switch_on, board, players):
    handheld = switch_on(board, game="speed", players=players)
    player = Player(handheld)
    player.start()
    assert player.hold("B")["screen"] == "speed"
    assert player.pause()["screen"] == "pause"


def test_where_start_pauses_two_children_who_hold_their_buttons_do_not(switch_on):
    handheld = switch_on(game="speed")
    Player(handheld).start()
    handheld.down("A")
    handheld.press("B", LONG_HOLD_MS)
    assert handheld.status()["screen"] == "speed"


@pytest.mark.parametrize(
    ("board", "left_to_right"),
    [("pybadge", "B A"), (CLUE, "A B"), (PICOSYSTEM, "LEFT UP DOWN RIGHT B A")],
)
def test_each_clown_stands_on_the_side_of_its_button(switch_on, board, left_to_right):
    buttons = left_to_right.split()
    handheld = switch_on(board, game="speed", players=len(buttons), draw=True)
    Player(handheld).start()
    column = scene_of(handheld).stage // len(buttons)
    shown = [places(handheld, "button." + button)[0][0] // column for button in buttons]
    assert shown == list(range(len(buttons)))
    seat = fitting(handheld).index(True)
    handheld.press(buttons[seat])
    assert parts(handheld) == [each == seat for each in range(len(buttons))]


@pytest.mark.parametrize("beat", [1, 7])
def test_the_beat_can_be_set(switch_on, beat):
    handheld = switch_on(game="speed", beat=beat)
    player = Player(handheld, glance_ms=20)
    player.start()
    started = handheld.now_ms
    player.until(lambda status: not status["awaits"])
    assert handheld.now_ms - started == pytest.approx(beat * 1000, abs=60)


@pytest.mark.parametrize("pace", ["quick", "learn"])
def test_only_a_learner_is_asked_about_cards_that_are_too_large(switch_on, pace):
    handheld = switch_on(game="speed", players=1, sizes=5, rounds=4, pace=pace)
    player, fits = Player(handheld, glance_ms=20), []
    status = player.start()
    while not status["over"]:
        fits += fitting(handheld) if status["screen"] == "speed" else []
        status = player.answer(status)
    assert (False in fits) == (pace == "learn")


def test_with_too_few_buttons_those_whose_cards_fit_answer_in_turn(switch_on):
    handheld = switch_on(CLUE, game="speed", players=6)
    player = Player(handheld)
    player.start()
    game = session(handheld).play.game
    while sum(fitting(handheld)) != 2:
        player.press("B")
    first, second = (seat for seat in game.seats() if game.hands[seat] is not None)
    player.press("A", "B")
    assert (parts(handheld)[first], parts(handheld)[second]) == (1, 0)


def test_start_is_a_child_s_button_when_it_is_needed(switch_on):
    handheld = switch_on(FEATHER, game="speed", players=3, beat=1)
    until_fits(handheld, [False, False, True])
    handheld.press("START")
    assert (handheld.status()["screen"], parts(handheld)) == ("speed", [0, 0, 1])
