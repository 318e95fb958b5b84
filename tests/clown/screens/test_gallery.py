"""Clowns are kept, shown, and lost only on purpose."""

import random

import pytest

from clown_handheld.script.player import Player
from looking import CLUE, ONE_OF_EACH_SIZE, film, places, scene_of, session


def dice_clown(number):
    return [6 * part + number // 6**part % 6 for part in range(8)]


def filled(handheld, count):
    """At the title, with so many clowns kept. Clown 0 is the oldest."""
    player = Player(handheld)
    player.until_asked()
    for number in range(count):
        session(handheld).gallery.add("dice", dice_clown(number))
    player.next(3)
    player.press("A", "B") if "UP" in handheld.buttons else leave_dressing_room(player)
    return player


def leave_dressing_room(player):
    player.press("A")
    player.next(10)
    player.press("A")


def kept(handheld):
    gallery = session(handheld).gallery
    return [list(gallery.clown(number)[1]) for number in range(len(gallery))]


@pytest.mark.parametrize("game", ["dice", "cards", "speed"])
def test_the_children_s_finished_clowns_are_in_flash_as_the_game_ends(switch_on, game):
    handheld = switch_on(game=game, players=3, seat_2="eager", deck="double", beat=1)
    player = Player(handheld, glance_ms=20)
    status = player.start()
    player.pause()  # so that there is a save that could come back
    player.press("A")
    while not (status := player.until(lambda status: status["awaits"] or status["over"]))["over"]:
        for button in status["awaits"][: 2 if game == "speed" else 1]:
            handheld.press(button, 20)
            handheld.wait(60)
    clowns = [session(handheld).play.pictures(seat) for seat in (2, 0)]
    handheld.wait(150)
    handheld.power_cut()
    status = player.until_asked()
    assert (status["game"], status["gallery"], kept(handheld)) == (None, 2, clowns)


def test_each_round_s_clowns_join_once_and_unfinished_ones_never(switch_on):
    handheld = switch_on(game="cards", players=1, rounds=2, deck="double")
    player = Player(handheld)
    status = player.start()
    while status["screen"] == "cards":
        status = player.press("A")
    assert (len(status["figures"][0]), status["gallery"]) == (6, 1)
    player.pause()
    handheld.power_cut()
    player.until_asked()
    status = player.press("A", "A", "A")
    while not status["over"]:
        status = player.press("B")
    assert (len(status["figures"][0]), status["gallery"]) == (1, 1)


def test_the_dressing_room_keeps_a_clown_once(switch_on):
    handheld = switch_on()
    player = Player(handheld)
    player.until_asked()
    player.next(3)
    assert player.press("A", "UP", "UP", "A", "A")["gallery"] == 1
    assert player.press("UP", "A", "DOWN", "A")["gallery"] == 2
    before = kept(handheld)
    handheld.power_cut()
    player.until_asked()
    assert kept(handheld) == before


def test_the_oldest_makes_room_and_favourites_stay(switch_on):
    handheld = switch_on()
    player = filled(handheld, 30)
    assert player.press("LEFT", "A", "LEFT", "LEFT", "UP", "START", "B")["screen"] == "title"
    handheld.power_cut()
    player.until_asked()
    gallery = session(handheld).gallery
    for number in range(100, 140):
        gallery.add("dice", dice_clown(number))
    assert kept(handheld) == [*map(dice_clown, range(139, 110, -1)), dice_clown(0)]
    assert sum(map(gallery.flip_favourite, range(29))) == 23
    for number in range(6):
        gallery.add("dice", dice_clown(number + 1))
    assert kept(handheld)[:6] == [*map(dice_clown, range(6, 0, -1))]


def test_one_button_browses_does_a_trick_makes_a_favourite_and_leaves(switch_on):
    handheld = switch_on(CLUE, button_b="none", draw=True, mute="on")
    Player(handheld).until_asked()
    handheld.buttons.remove("B")
    player = filled(handheld, 4)
    player.next(5)
    assert player.press("A")["screen"] == "gallery"
    assert places(handheld, "dice_wide", 3)
    player.next(4)
    handheld.wait(500)
    assert (len(places(handheld, "dice_wide", 0)), places(handheld, "dice_wide", 3)) == (1, [])
    frames = film(handheld)
    player.press("A")
    assert len({frame.tobytes() for _, frame in frames}) > 6
    hearts = len(places(handheld, "icon.heart"))
    player.hold()
    assert len(places(handheld, "icon.heart")) == hearts + 1
    assert session(handheld).gallery.is_favourite(3)
    assert player.press("B", "A")["screen"] == "title"


@pytest.mark.parametrize("board", ONE_OF_EACH_SIZE)
def test_a_kept_clown_visits_the_title_and_the_gallery_gets_its_picture(switch_on, board):
    handheld = switch_on(board, draw=True)
    Player(handheld).until_asked()
    assert not places(handheld, "tile.gallery")
    filled(handheld, 1)
    handheld.wait(700)
    assert places(handheld, "tile.gallery")
    for picture in dice_clown(0)[4:7]:
        assert scene_of(handheld).panel in [x for x, _ in places(handheld, "dice_wide", picture)]


def test_mashing_loses_no_clown_and_a_parent_can_empty_it(switch_on):
    handheld = switch_on()
    player = filled(handheld, 7)
    before, chance = kept(handheld), random.Random(1)
    player.press("LEFT", "A")
    for _ in range(150):
        handheld.press(chance.choice(["UP", "DOWN", "LEFT", "RIGHT", "START", "SELECT"]))
    player.until_asked()
    assert player.press("B")["screen"] == "title"
    assert kept(handheld) == before
    player.next(4)
    player.hold()
    assert player.press("UP", "UP", "A")["gallery"] == 7
    assert player.hold()["gallery"] == 0
    player.press("B")
    handheld.power_cut()
    assert player.until_asked()["gallery"] == 0


@pytest.mark.parametrize(
    "packed",
    [bytes([0, *dice_clown(5)])[:-1], bytes([1, *dice_clown(5)]), bytes([0, *dice_clown(5)]) * 31],
)
def test_bytes_that_are_no_clowns_give_an_empty_gallery(switch_on, packed):
    handheld = switch_on()
    Player(handheld).until_asked()
    gallery = type(session(handheld).gallery)
    assert (len(gallery(packed)), len(gallery(bytes([0, *dice_clown(5)]) * 30))) == (0, 30)


def test_a_finished_clown_is_kept_when_its_round_is_left(switch_on):
    player = Player(switch_on(game="cards", deck="double"))
    status = player.start()
    while len(status["figures"][0]) < 6:
        status = player.press("B" if status["seat"] else "A")
    player.pause()
    player.next()
    assert player.hold()["gallery"] == 1
