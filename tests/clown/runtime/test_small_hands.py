"""Held, bouncing and mashed buttons."""

import itertools
import random

import numpy as np
import pytest

from clown_handheld.boards import SUPPORTED
from clown_handheld.script.player import Player
from clown_handheld.simulator.simulator import DEEPEST_STACK
from looking import CLUE, PICOSYSTEM, film, pixels, places, session, until_steal

ONE_BUTTON = {"board": CLUE, "button_b": "none"}


def cards_held(handheld):
    return sum(map(len, handheld.status()["figures"]))


def bounce(handheld, *edges):
    for edge in edges:
        getattr(handheld, edge)("A")
        handheld.wait(7)


@pytest.mark.parametrize("setup", [{}, ONE_BUTTON])
def test_a_bouncing_press_is_one_move(switch_on, setup):
    handheld = switch_on(**setup)
    Player(handheld).until_asked()
    bounce(handheld, "down", "up", "down", "up", "down")
    handheld.wait(400)
    bounce(handheld, "up", "down", "up", "down", "up")
    handheld.wait(3000)
    assert handheld.status()["screen"] == "players"


def test_a_held_button_is_one_move(switch_on):
    handheld = switch_on()
    Player(handheld).start()
    handheld.press("A", 15_000)
    handheld.wait(5000)
    assert (handheld.status()["screen"], cards_held(handheld)) == ("dice", 1)


@pytest.mark.parametrize("setup", [{}, ONE_BUTTON, {"board": "pygamer"}])
def test_buttons_that_are_down_at_power_on_do_nothing(switch_on, setup):
    handheld = switch_on(**setup)
    pressed = [button for button in handheld.buttons if button not in ("UP", "LEFT")]
    for button in pressed:
        handheld.down(button)
    handheld.wait(5000)
    for button in pressed:
        handheld.up(button)
    bounce(handheld, "down", "up")
    handheld.wait(1000)
    assert handheld.status()["screen"] == "title"
    assert Player(handheld).press("A", "A")["game"] == "dice"


@pytest.mark.parametrize("setup", [{}, ONE_BUTTON])
def test_presses_during_an_animation_hurry_it_and_answer_nothing(switch_on, setup):
    def roll(mashing):
        handheld = switch_on(**setup)
        Player(handheld).start()
        started = handheld.now_ms
        handheld.press("A")
        handheld.wait(60)
        while not handheld.status()["awaits"]:
            if mashing:
                (handheld.up if handheld.world.held else handheld.down)("A")
            handheld.wait(40 if handheld.world.held or not mashing else 39)
            if handheld.status()["awaits"]:
                handheld.up("A")
        took = handheld.now_ms - started
        handheld.wait(5000)
        return took, cards_held(handheld)

    (calm, _), (hurried, cards) = roll(False), roll(True)
    assert hurried < calm * 0.7
    assert cards == 1


def test_with_one_button_a_short_hold_says_no_and_a_long_one_pauses(switch_on):
    handheld = switch_on(players=3, draw=True, **ONE_BUTTON)
    before = until_steal(handheld)["figures"]
    still = pixels(handheld)
    handheld.down("A")
    handheld.wait(30)
    assert (pixels(handheld) != still).any(), "the screen reacts as the button goes down"
    handheld.wait(2000)
    assert any(places(handheld, "ring", steps) for steps in range(1, 9))
    handheld.wait(1200)
    handheld.up("A")
    player = Player(handheld, one_button=True)
    assert player.until_asked()["screen"] == "pause"
    assert player.press("A")["figures"] == before
    assert session(handheld).play.game.offered
    assert player.press("B")["figures"] == before
    assert not session(handheld).play.game.offered


def test_holding_b_to_pause_does_not_answer_the_question(switch_on):
    handheld = switch_on(players=3)
    until_steal(handheld)
    player = Player(handheld)
    assert player.pause()["screen"] == "pause"
    player.press("A")
    assert session(handheld).play.game.offered


@pytest.mark.parametrize("game", ["dice", "cards", "speed"])
@pytest.mark.parametrize("pace", ["quick", "learn"])
def test_a_hold_shows_its_ring_in_any_animation_within_the_stack(switch_on, game, pace):
    handheld = switch_on(game=game, pace=pace, players=3, beat=1, **ONE_BUTTON)
    handheld.watches_stack = True
    Player(handheld).start()
    while handheld.status()["screen"] != "winners":
        handheld.press("A", 700)
    assert handheld.depths["show_ring"] < handheld.depths["_find"] <= DEEPEST_STACK


def test_a_hold_to_pause_that_outlasts_the_beat_pauses_and_its_press_counts(switch_on):
    handheld = switch_on(game="speed", players=1, beat=2, **ONE_BUTTON)
    player = Player(handheld, one_button=True)
    player.start()
    status = player.pause()
    assert (status["screen"], len(status["figures"][0])) == ("pause", 1)


@pytest.mark.parametrize(("missing", "next_ms"), [("up", 80), ("left", 80), ("b", 1200)])
def test_menus_work_with_some_buttons_missing(switch_on, missing, next_ms):
    handheld = switch_on(**{f"button_{missing}": "none"})
    player = Player(handheld)

    def go_on(times):
        for _ in range(times):
            handheld.press("A" if missing == "b" else "B", next_ms)
            player.until_asked()

    player.until_asked()
    while handheld.status()["chosen"] != "parents":
        go_on(1)
    player.hold()
    go_on(1)
    player.press("A")
    assert session(handheld).settings["volume"] == "4"


def test_a_fist_on_the_buttons_does_not_open_the_parents_menu(switch_on):
    handheld = switch_on()
    player = Player(handheld)
    player.until_asked()
    player.point_at("parents")
    handheld.down("SELECT")
    handheld.wait(100)
    handheld.press("A", 5000)
    assert handheld.status()["screen"] == "title"
    handheld.up("SELECT")
    assert player.hold()["screen"] == "parents"


def test_a_release_lost_to_a_full_key_queue_is_no_hold(switch_on):
    handheld = switch_on()
    player = Player(handheld)
    player.until_asked()
    player.point_at("parents")
    handheld.down("A")
    handheld.wait(100)
    overflow(handheld, "SELECT")
    handheld.up("A")
    handheld.world.now += 6000
    handheld.world.scanners[0].catch_up()
    handheld.wait(5000)
    assert handheld.status()["screen"] == "title"
    assert player.hold()["screen"] == "parents"


def overflow(handheld, button):
    """Chatter while the program is held up, as it is by compiling or by a flash write."""
    world = handheld.world
    for edge in range(70):
        world.set_button(button, edge % 2 == 0)
        world.now += 6000
    assert any(scanner.overflowed for scanner in world.scanners)


@pytest.mark.parametrize("game", ["dice", "cards", "speed"])
@pytest.mark.parametrize("board", [*SUPPORTED, "one button"])
def test_no_mashing_wipes_a_game_or_opens_the_parents_menu(switch_on, board, game):
    setup = ONE_BUTTON if board == "one button" else {"board": board}
    handheld = switch_on(game=game, players=4, rounds=2, **setup)
    Player(handheld).start()
    rng, since, wardrobes = random.Random(board + game), {}, {}
    for step in range(1500):
        button = rng.choice(handheld.buttons)
        if button in handheld.world.held:
            handheld.up(button)
        else:
            handheld.down(button)
            since[button] = handheld.now_ms
        if step % 400 == 399:
            overflow(handheld, "A")
        handheld.wait(rng.choice([0, 3, 10, 40, 80, 200, 700]))
        if "A" in handheld.world.held and handheld.now_ms - since["A"] > 2000:
            handheld.up("A")  # a child who holds it alone for three seconds is not mashing
            handheld.wait(60)
        status = handheld.status()
        assert status["screen"] not in ("parents", "self_test", "oops")
        # A position begins with its wardrobe, which tells one game from the next.
        for name, wardrobe in wardrobes.items():
            assert session(handheld).position(name)[:2] == wardrobe
        if play := session(handheld).play:
            wardrobes[play.name] = play.pack()[:2]
            if play.game.over:
                del wardrobes[play.name]


def _flashes(frames):
    """The most times in any second that a tenth of the screen turns lighter and back again."""
    light = [
        (np.asarray(frame)[::2, ::2] / 255) ** 2.2 @ (0.2126, 0.7152, 0.0722) for _, frame in frames
    ]
    turns, direction = [], 0
    for (at, _), (before, after) in zip(frames[1:], itertools.pairwise(light), strict=True):
        for sign in (1, -1):
            if ((after - before) * sign > 0.1).mean() > 0.1 and sign != direction:
                turns.append(at)
                direction = sign
                break
    return max((sum(start <= at < start + 1000 for at in turns) for start in turns), default=0) / 2


@pytest.mark.parametrize("game", ["dice", "cards", "speed"])
def test_nothing_flashes_more_than_three_times_a_second_even_when_hurried(switch_on, game):
    handheld = switch_on(draw=True, game=game, players=3, beat=1)
    frames = film(handheld)
    while handheld.status()["screen"] != "winners" or not handheld.status()["awaits"]:
        handheld.press("A")
    assert _flashes(frames) <= 3
    dark = frames[0][1]
    strobe = [(100 * n, dark.point(lambda _, n=n: 255 * (n % 2))) for n in range(12)]
    assert _flashes(strobe) > 3


@pytest.mark.parametrize("button", ["B", "DOWN"])
def test_a_menu_keeps_presses_that_were_made_while_it_drew(switch_on, button):
    handheld = switch_on(CLUE if button == "B" else PICOSYSTEM)
    player = Player(handheld)
    player.until_asked()
    player.open_parents_menu()
    for _ in range(5):  # with the program held up
        for down in (True, False):
            handheld.world.set_button(button, down)
            handheld.world.now += 60_000
    handheld.wait(500)
    player.press("A")
    assert session(handheld).settings["pace"] == "learn"


@pytest.mark.parametrize("stuck", ["SELECT", "LEFT", "B"])
def test_a_stuck_button_is_ignored_after_20_seconds_until_it_comes_up(switch_on, stuck):
    handheld = switch_on()
    player = Player(handheld)
    player.until_asked()
    player.point_at("parents" if stuck != "LEFT" else "dice")
    handheld.down(stuck)
    handheld.wait(10_000)
    assert player.hold()["screen"] == "title"
    handheld.wait(7000)
    assert player.hold()["screen"] == "parents"
    handheld.wait(301_000)
    assert handheld.world.backlight == 0
    handheld.up(stuck)
    handheld.press("A")
    handheld.wait(500)
    assert handheld.world.backlight > 0
    assert player.press("B")["screen"] == "title"


def test_a_stuck_button_does_not_block_the_hold_that_pauses(switch_on):
    handheld = switch_on()
    player = Player(handheld)
    player.start()
    handheld.down("UP")
    handheld.wait(20_100)
    assert player.pause()["screen"] == "pause"
