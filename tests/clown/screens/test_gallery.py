"""Clowns are kept, shown, and lost only on purpose."""

import random

import pytest

from clown_handheld.script.player import Player
from looking import (
    CLUE,
    MACROPAD,
    ONE_OF_EACH_SIZE,
    app,
    backstage,
    film,
    gallery_of,
    pixels,
    places,
    scene_of,
    session,
)

NOBODY, DRESSED_UP, TOGETHER, LION, ELEPHANT, DUCK, FROG = range(7)


def dice_clown(number):
    return [6 * part + number // 6**part % 6 for part in range(8)]


def add(handheld, numbers, shelf=LION, paint=b""):
    dice = handheld.loader.modules["clown.anatomy"].DICE
    for number in numbers:
        gallery_of(handheld).add(dice, dice_clown(number), shelf, paint)


def filled(handheld, count):
    """Goes to the title, with so many clowns of the lion's. Clown 0 is the oldest."""
    player = Player(handheld)
    player.until_asked()
    add(handheld, range(count))
    return player


def kept(handheld):
    gallery = gallery_of(handheld)
    return [gallery.clown(number)[1] for number in range(len(gallery))]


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
    handheld.wait(400)  # The write is under way.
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
        status = player.press("B" if status["figures"][0] and "B" in status["awaits"] else "A")
    assert (len(status["figures"][0]), status["gallery"]) == (1, 1)


def test_a_clown_goes_to_the_shelf_of_the_animal_that_its_child_chose(switch_on):
    handheld = switch_on(draw=True)
    player = Player(handheld)
    player.until_asked()
    backstage(handheld, "players").choose_animal(session(handheld), 0, 3)
    player.press("A", "A")
    player.finish()
    gallery = gallery_of(handheld)
    assert {gallery.shelf_of(0), gallery.shelf_of(1)} == {FROG, ELEPHANT}
    player.press("B")
    player.choose("gallery")
    assert [seat for seat in range(6) if places(handheld, "podium", seat)] == [1, 3]


@pytest.mark.parametrize("board", [*ONE_OF_EACH_SIZE, MACROPAD])
def test_every_shelf_can_be_reached_and_going_back_keeps_the_choice(switch_on, board):
    handheld = switch_on(board)
    player = filled(handheld, 0)
    names = ["nobody", "dressed", "together", "lion", "elephant", "duck", "frog", "rabbit"]
    for shelf in reversed(range(len(names))):
        add(handheld, [shelf], shelf)
    player.choose("gallery")
    for shelf, name in enumerate(names):
        if shelf and shelf % 2 == 0:
            player.pick("next")
        assert player.pick(name)["screen"] == "shelf"
        assert player.pick("back")["chosen"] == name
    assert player.pick("album", "back")["chosen"] == "album"
    assert player.pick("leave")["screen"] == "title"


def test_the_count_beside_a_podium_follows_the_shelf(switch_on):
    def floor_with(count):
        handheld = switch_on(draw=True)
        filled(handheld, count).choose("gallery")
        return pixels(handheld)[scene_of(handheld).floor :].tobytes()

    assert len({floor_with(count) for count in (0, 4, 5, 15)}) == 4


def test_one_button_browses_does_a_trick_gives_a_heart_and_visits_the_ring(switch_on):
    handheld = switch_on(CLUE, button_b="none", draw=True, mute="on")
    Player(handheld).until_asked()
    handheld.buttons.remove("B")
    player = filled(handheld, 4)
    player.choose("gallery")
    player.press("A")
    assert places(handheld, "dice_wide", 3)
    player.press("A", "A")
    assert (len(places(handheld, "dice_wide", 1)), places(handheld, "dice_wide", 3)) == (1, [])
    assert places(handheld, "tile.no_heart")
    player.pick("heart")
    assert gallery_of(handheld).is_favourite(2)
    assert not places(handheld, "tile.no_heart")
    assert player.pick("circus")["screen"] == "circus"
    assert session(handheld).performer[1] == dice_clown(1)
    status = player.choose("home")
    assert (status["screen"], status["chosen"]) == ("shelf", "circus")
    assert places(handheld, "dice_wide", 1)
    player.seek("clown")
    handheld.wait(500)
    frames = film(handheld)
    player.press("A")
    assert len({frame.tobytes() for _, frame in frames}) > 6
    assert player.pick("back", "leave")["screen"] == "title"


@pytest.mark.parametrize("board", ONE_OF_EACH_SIZE)
def test_a_kept_clown_visits_the_title_in_its_paint(switch_on, board):
    handheld = switch_on(board, draw=True)
    player = filled(handheld, 0)
    add(handheld, [0], DRESSED_UP, bytes([0, 0, 0, 0, 3, 0, 0, 0]))
    player.choose("gallery")
    player.pick("leave")
    handheld.wait(1000)
    panel = scene_of(handheld).panel
    plain = [panel in dict(places(handheld, "dice_wide", part)) for part in dice_clown(0)[4:7]]
    assert plain == [False, True, True]


def test_a_parent_can_empty_it(switch_on):
    handheld = switch_on()
    player = filled(handheld, 7)
    player.open_parents_menu()
    player.choose("empty_gallery", "DOWN")
    assert player.press("A")["gallery"] == 7
    player.open_parents_menu()
    player.choose("empty_gallery", "DOWN")
    assert player.pass_gate()["gallery"] == 0
    handheld.wait(2500)
    handheld.power_cut()
    assert player.until_asked()["gallery"] == 0


def test_a_heart_is_saved_and_only_a_parent_takes_it_off(switch_on):
    handheld = switch_on()
    player = filled(handheld, 3)
    player.choose("gallery")
    assert player.pick("lion", "next", "heart", "heart")["favourites"] == 1
    handheld.wait(2500)
    handheld.power_cut()
    assert player.until_asked()["favourites"] == 1
    player.open_parents_menu()
    player.choose("hearts", "DOWN")
    player.pass_gate()
    assert player.pick("heart")["favourites"] == 0
    handheld.wait(61_000)
    assert handheld.status()["screen"] == "title"


@pytest.mark.parametrize("setup", [{}, {"board": CLUE}, {"board": CLUE, "button_b": "none"}])
def test_mashing_with_long_presses_costs_no_favourite(switch_on, setup):
    """Now and then it is put into the parents' menu, which a child would seldom find."""
    handheld = switch_on(**setup)
    filled(handheld, 20)
    gallery, rng, screens = gallery_of(handheld), random.Random(str(setup)), set()
    favourites = [gallery.clown(number) for number in range(10, 20)]
    for number in range(10, 20):
        gallery.give_heart(number)
    while handheld.now_ms < 10 * 60_000:
        if rng.random() < 0.01:
            app(handheld).director.leave_for(rng.choice(["parents", "gallery", "dressing"]))
        button = rng.choice([*handheld.buttons, "A"])
        handheld.press(button, rng.choices([80, 1200, 3500], [6, 3, 1])[0])
        handheld.wait(rng.randrange(300))
        screens.add(handheld.status()["screen"])
    gallery = gallery_of(handheld)
    loved = [gallery.clown(each) for each in range(len(gallery)) if gallery.is_favourite(each)]
    assert all(clown in loved for clown in favourites)
    assert not screens & {"hearts", "oops"}


def test_a_finished_clown_is_kept_when_its_round_is_left(switch_on):
    player = Player(switch_on(game="cards", deck="double"))
    status = player.start()
    while len(status["figures"][0]) < 6:
        status = player.press("B" if status["seat"] and "B" in status["awaits"] else "A")
    player.pause()
    player.choose("cards")
    player.point_at("players")
    assert player.hold()["gallery"] == 1
