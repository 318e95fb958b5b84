"""All that a child does can be done by finger. A test finds a picture and taps it."""

import random

import numpy as np
import pytest
from numpy.lib.stride_tricks import sliding_window_view

from clown_handheld.script.player import LONG_HOLD_MS, Player
from looking import PICOSYSTEM, app, places, scene_of, session

MIDDLE = 100, 120


class Finger:
    def __init__(self, handheld):
        self.handheld = handheld
        self.player = Player(handheld)
        self.player.until_asked()

    def at(self, x, y, **how_long):
        self.handheld.tap(x, y, **how_long)
        return self.player.until_asked()

    def on(self, name, index=0, which=0, **how_long):
        self.handheld.wait(1000)  # It may still be arriving.
        x, foot = places(self.handheld, name, index)[which]
        height = scene_of(self.handheld).pack.height(name, index)
        return self.at(x, foot - height // 2, **how_long)

    def start(self, game):
        self.on("tile." + game)
        return self.on("icon.go")


@pytest.fixture
def finger(switch_on):
    return lambda **settings: Finger(switch_on(PICOSYSTEM, draw=True, touch=True, **settings))


@pytest.mark.parametrize("game", ["dice", "cards", "together"])
def test_a_game_is_played_to_its_end_and_left(finger, game):
    child = finger(steal="always")
    status = child.start(game)
    while not status["over"]:
        is_offered = session(child.handheld).play.game.phase == "choice"
        status = child.on("icon.yes") if is_offered else child.at(*MIDDLE)
    assert status["gallery"] >= 1
    assert child.on("icon.home")["screen"] == "title"


@pytest.mark.parametrize(("icon", "steals"), [("icon.yes", True), ("icon.no", False)])
def test_tick_and_cross_answer_and_a_tap_beside_them_does_not(finger, icon, steals):
    child = finger()
    status = child.start("dice")
    game = session(child.handheld).play.game
    while not game.offered:
        status = child.at(*MIDDLE)
    assert child.at(2, 2)["figures"] == status["figures"] and game.offered
    assert (child.on(icon)["figures"] != status["figures"]) == steals


def test_children_tap_their_own_cards_at_once(finger):
    child = finger(players=3)
    handheld, status = child.handheld, child.start("speed")
    width, together = scene_of(handheld).stage, 0
    while not status["over"]:
        hands = session(handheld).play.game.hands
        seats = [seat for seat, card in enumerate(hands) if card is not None]
        for down in (True, False):
            for seat in seats:
                handheld.touch(width * (2 * seat + 1) // 6, 100, down, finger=seat)
            handheld.wait(150)
        after = handheld.status()["figures"]
        assert [n for n in range(3) if len(after[n]) > len(status["figures"][n])] == seats
        together += len(seats) > 1
        status = child.player.until_asked()
    assert together


def test_a_tap_on_the_robot_seats_one_and_a_tap_on_an_animal_changes_it(finger):
    child = finger()
    child.on("tile.cards")
    assert len(child.on("tile.robots")["animals"]) == 3
    before = child.on("tile.animals")["animals"]
    assert child.on("animal.person", 1)["animals"][1] != before[1]


def test_a_clown_is_dressed_kept_loved_and_taken_into_the_ring(finger):
    child = finger()
    child.on("tile.dressing")
    scene = scene_of(child.handheld)
    assert child.at((scene.tile + scene.stage) // 2, scene.floor - 2)["chosen"] == "shoes"
    assert child.on("tile.gallery")["gallery"] == 1
    child.on("tile.leave")
    child.on("tile.gallery")
    assert child.at(scene.stage // 2, scene.floor - 20)["screen"] == "shelf"
    assert child.on("tile.no_heart")["favourites"] == 1
    assert child.on("tile.circus")["chosen"] == "juggling"
    assert child.on("icon.pies")["chosen"] == "pies"
    assert child.on("icon.home")["screen"] == "shelf"


def cramped_answers(handheld, phone=360):
    """The answers that have no square of their own of 48 CSS pixels, on a phone that is so wide."""
    touch, side = app(handheld).stage.controls.touch, 48 * 240 // phone
    grid = np.array([[touch.answer_at(x, y) for x in range(0, 240, 2)] for y in range(0, 240, 2)])
    squares = sliding_window_view(grid, (side // 2, side // 2))
    offered = set(grid.flat) - {"no target"}
    return {each for each in offered if not (squares == each).all(axis=(2, 3)).any()}


@pytest.mark.parametrize(
    "way",
    [
        "",
        "tile.dice",
        "tile.dice tile.animals",
        "tile.dressing",
        "tile.dressing tile.circus",
        "tile.dressing tile.gallery tile.leave tile.gallery",
        "tile.gallery icon.go",
        "tile.cards icon.go icon.turn",
    ],
)
def test_every_target_is_large_enough_for_a_finger(finger, way):
    child = finger(players=6)
    for picture in way.split():
        child.on(picture)
    assert cramped_answers(child.handheld) == set()


def test_six_children_have_a_column_each_that_suits_a_usual_phone(finger):
    child = finger(players=6)
    child.start("speed")
    assert cramped_answers(child.handheld, phone=384) == set()
    child.player.finish()
    assert cramped_answers(child.handheld, phone=384) == set()


def test_each_card_beside_the_clown_changes_its_own_part(finger):
    child = finger()
    child.on("tile.dressing")
    child.at(117, 212)
    child.handheld.wait(1000)
    for part in range(8):
        before = list(session(child.handheld).positions["dressing"])
        child.on("thumb", before[part])
        child.handheld.wait(1000)
        after = list(session(child.handheld).positions["dressing"])
        assert [each for each in range(8) if before[each] != after[each]] == [part]


def test_the_cog_needs_a_hold_and_an_entry_is_first_explained_and_then_changed(finger):
    child = finger()
    assert child.on("plaque.parents")["screen"] == "title"
    assert child.on("plaque.parents", 1, milliseconds=LONG_HOLD_MS)["screen"] == "parents"
    settings = session(child.handheld).settings
    assert (child.at(100, 50)["chosen"], settings["volume"]) == ("volume", "3")
    assert (child.at(100, 50)["chosen"], settings["volume"]) == ("volume", "4")
    assert cramped_answers(child.handheld) == set()
    assert child.on("icon.home")["screen"] == "title"


def test_a_finger_that_stays_pauses_the_game(finger):
    child = finger()
    child.start("dice")
    assert child.at(*MIDDLE, milliseconds=LONG_HOLD_MS)["screen"] == "pause"
    assert child.on("tile.resume")["screen"] == "dice"


def test_a_tap_wakes_the_toy_and_makes_no_move(finger):
    child = finger()
    before = child.start("dice")
    child.handheld.wait(310_000)
    assert child.handheld.status()["backlight"] == 0
    child.handheld.tap(*MIDDLE)
    child.handheld.wait(3000)
    after = child.handheld.status()
    assert after["backlight"] > 0 and after["figures"] == before["figures"]


def test_no_button_is_pictured_and_the_hand_points_at_the_thing_itself(finger):
    child = finger()
    child.on("tile.dice")
    assert child.on("plaque.leave")["screen"] == "title"
    child.handheld.wait(4500)
    assert not places(child.handheld, "button.A")
    ((tile_x, tile_foot),) = places(child.handheld, "tile.dice")
    scene = scene_of(child.handheld)
    ((x, foot),) = places(child.handheld, "icon.hand", mirrored=True)
    assert abs(x - tile_x) <= scene.tile and abs(foot - tile_foot) <= scene.tile // 2


@pytest.mark.parametrize("seed", range(3))
def test_fingers_all_over_the_glass_crash_nothing(switch_on, seed):
    handheld, chance = switch_on(PICOSYSTEM, touch=True), random.Random(seed)
    screens = set()
    while handheld.now_ms < 600_000:
        x, y = chance.randrange(240), chance.randrange(240)
        handheld.touch(x, y, chance.random() < 0.4, finger=chance.randrange(3))
        handheld.wait(chance.choices((10, 200, 3500), (3, 20, 1))[0])
        screens.add(handheld.status()["screen"])
    assert handheld.status()["notices"] == [] and len(screens) >= 5


def test_a_board_without_touch_does_not_load_it(switch_on):
    handheld = switch_on(PICOSYSTEM)
    Player(handheld).start()
    assert "clown.stage.corner" in handheld.loader.modules
    assert "clown.stage.touch" not in handheld.loader.modules
