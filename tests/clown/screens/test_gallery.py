"""Clowns are kept, shown, and lost only on purpose."""

import random

import pytest

from clown_handheld.script.player import Player
from looking import CLUE, ONE_OF_EACH_SIZE, app, film, places, scene_of, session


def dice_clown(number):
    return [6 * part + number // 6**part % 6 for part in range(8)]


def add(handheld, numbers, **how):
    dice = handheld.loader.modules["clown.anatomy"].DICE
    for number in numbers:
        session(handheld).gallery.add(dice, dice_clown(number), **how)


def filled(handheld, count):
    """At the title, with so many clowns kept. Clown 0 is the oldest."""
    player = Player(handheld)
    player.until_asked()
    add(handheld, range(count))
    app(handheld).director.leave_for("title")
    player.until_asked()
    return player


def kept(handheld):
    gallery = session(handheld).gallery
    return [list(gallery.clown(number)[1]) for number in range(len(gallery))]


@pytest.mark.parametrize("game", ["dice", "cards", "speed"])
def test_the_children_s_finished_clowns_are_in_flash_as_the_game_ends(switch_on, game):
    handheld = switch_on(game=game, players=3, seat_2="eager", deck="double", beat=1)
    player = Player(handheld, glance_ms=20)
    status = player.start()
    while not (status := player.until(lambda status: status["awaits"] or status["over"]))["over"]:
        for button in status["awaits"][: 2 if game == "speed" else 1]:
            handheld.press(button, 20)
            handheld.wait(60)
    clowns = [session(handheld).play.pictures(seat) for seat in (2, 0)]
    player.until(lambda status: status["screen"] == "parade")
    handheld.power_cut()
    status = player.until_asked()
    assert (status["gallery"], kept(handheld)) == (2, clowns)


def test_each_round_s_clowns_join_once_and_unfinished_ones_never(switch_on):
    handheld = switch_on(game="cards", players=1, rounds=2, deck="double")
    player = Player(handheld)
    status = player.start()
    while status["screen"] == "cards":
        status = player.press("A")
    assert (len(status["figures"][0]), status["gallery"]) == (6, 1)
    player.pause()
    handheld.wait(3000)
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
    handheld.wait(2000)
    handheld.power_cut()
    player.until_asked()
    gallery = session(handheld).gallery
    add(handheld, range(100, 140))
    assert kept(handheld) == [*map(dice_clown, range(139, 110, -1)), dice_clown(0)]
    assert sum(map(gallery.give_heart, range(29))) == 23
    add(handheld, range(1, 7))
    assert kept(handheld)[:6] == [*map(dice_clown, range(6, 0, -1))]


def test_one_button_browses_does_a_trick_makes_a_favourite_and_leaves(switch_on):
    handheld = switch_on(CLUE, button_b="none", draw=True, mute="on")
    Player(handheld).until_asked()
    handheld.buttons.remove("B")
    player = filled(handheld, 4)
    assert player.choose("gallery")["screen"] == "gallery"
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
    player.open_parents_menu()
    player.choose("empty_gallery", "DOWN")
    assert player.press("A")["gallery"] == 7
    player.open_parents_menu()
    player.choose("empty_gallery", "DOWN")
    assert player.pass_gate()["gallery"] == 0
    handheld.wait(2000)
    handheld.power_cut()
    assert player.until_asked()["gallery"] == 0


def test_bytes_that_are_no_clown_cost_only_that_clown(switch_on):
    handheld = switch_on()
    Player(handheld).until_asked()
    gallery, whole = type(session(handheld).gallery), bytes([0, *dice_clown(5)])
    wrong_kind = bytes([1, *dice_clown(6)])
    assert len(gallery({"gallery": b"\x09" + whole + wrong_kind + whole + whole[:-1]})) == 2


def test_dressing_up_pushes_out_no_clown_from_a_game_and_there_are_no_copies(switch_on):
    handheld = switch_on()
    filled(handheld, 30)
    from_games = kept(handheld)
    add(handheld, [*range(100, 200), 199, 190, 5], dressed_up=True)
    assert kept(handheld) == [*map(dice_clown, range(199, 181, -1)), *from_games]


def test_only_a_parent_takes_a_heart_off(switch_on):
    handheld = switch_on()
    player = filled(handheld, 2)
    player.choose("gallery")
    assert player.press("UP", "UP")["favourites"] == 1
    assert player.pause()["favourites"] == 1
    player.press("B")
    player.open_parents_menu()
    player.choose("hearts", "DOWN")
    player.pass_gate()
    assert player.press("UP")["favourites"] == 0
    handheld.wait(61_000)
    assert handheld.status()["screen"] == "title"


@pytest.mark.parametrize("setup", [{}, {"board": CLUE}, {"board": CLUE, "button_b": "none"}])
def test_mashing_with_long_presses_costs_no_favourite(switch_on, setup):
    """Now and then it is put into the parents' menu, which a child would seldom find."""
    handheld = switch_on(**setup)
    filled(handheld, 30)
    gallery, rng, screens = session(handheld).gallery, random.Random(str(setup)), set()
    favourites = [gallery.clown(number) for number in range(20, 30) if gallery.give_heart(number)]
    while handheld.now_ms < 10 * 60_000:
        if rng.random() < 0.01:
            app(handheld).director.leave_for(rng.choice(["parents", "gallery"]))
        button = rng.choice([*handheld.buttons, "A"])
        handheld.press(button, rng.choices([80, 1200, 3500], [6, 3, 1])[0])
        handheld.wait(rng.randrange(300))
        screens.add(handheld.status()["screen"])
    loved = [gallery.clown(each) for each in range(len(gallery)) if gallery.is_favourite(each)]
    assert all(clown in loved for clown in favourites)
    assert not screens & {"hearts", "oops"}


def test_a_finished_clown_is_kept_when_its_round_is_left(switch_on):
    player = Player(switch_on(game="cards", deck="double"))
    status = player.start()
    while len(status["figures"][0]) < 6:
        status = player.press("B" if status["seat"] else "A")
    player.pause()
    player.choose("cards")
    player.point_at("players")
    assert player.hold()["gallery"] == 1
