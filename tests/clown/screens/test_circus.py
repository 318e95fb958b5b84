"""The circus: each act grows with the presses, and any set of buttons can change it and leave."""

import random

import pytest

from clown_handheld.manual.circus import GIANT, SMALL, pictures_of, send_to_circus
from clown_handheld.script.player import LONG_HOLD_MS, Player
from looking import (
    CLUE,
    FEATHER,
    MACROPAD,
    PICO,
    PICOSYSTEM,
    WIO,
    pixels,
    places,
    scene_of,
    session,
)

ACTS = ("juggling", "trampoline", "dance", "pies")
ONE_BUTTON = {"board": CLUE, "button_b": "none"}
SMALLEST_CARDS, LARGEST_CARDS = list(range(0, 150, 25)), list(range(24, 150, 25))


@pytest.fixture
def circus(switch_on):
    def enter(act, pictures=None, board="pybadge", draw=True, **settings):
        handheld, pictures = switch_on(board, draw=draw, **settings), pictures or pictures_of(SMALL)
        send_to_circus(handheld.drive.files, "DICE" if len(pictures) == 8 else "CARDS", pictures)
        player = Player(handheld, one_button="button_b" in settings)
        player.until_asked()
        player.point_at(act)
        return handheld

    return enter


def press(handheld, times=1, then_ms=400):
    for _ in range(times):
        handheld.press("A")
        handheld.wait(then_ms)


def stage(handheld):
    """The picture without the panel, where a button dips at any press."""
    picture = pixels(handheld)
    return picture[:, : picture.shape[1] * 3 // 4]


def props_on_stage(handheld, family):
    """The index of each of an act's props that is in sight, even if another covers part of it."""
    scene = scene_of(handheld)
    found = []
    for index in range({"juggling": 14, "trampoline": 10, "dance": 6, "pies": 4}[family]):
        wanted = bytes(scene.pack.bitmap(family, index))
        found += [
            index
            for sprite in scene.sprites
            if hasattr(sprite, "bitmap")
            and not sprite.hidden
            and sprite.x > -sprite.tile_width
            and 0 < sprite.y + sprite.tile_height <= scene.height
            and bytes(sprite.bitmap) == wanted
        ]
    return found


@pytest.mark.parametrize(
    ("board", "pictures", "settings"),
    [
        ("pybadge", pictures_of(GIANT), {}),
        (FEATHER, SMALLEST_CARDS, {}),
        (PICOSYSTEM, LARGEST_CARDS, {}),
        (WIO, pictures_of((1,) * 8), {"mute": "on"}),
        (PICO, LARGEST_CARDS, {"kit": "pico-lcd-1.44"}),
        (MACROPAD, pictures_of(GIANT), {}),
    ],
)
def test_no_drumming_upsets_an_act_and_each_comes_to_rest(circus, board, pictures, settings):
    handheld, chance = circus("juggling", pictures, board, draw=False, **settings), random.Random(1)
    scene = scene_of(handheld)
    for act in ACTS:
        if (board, act) == (MACROPAD, "trampoline"):
            continue
        Player(handheld).point_at(act)
        for _ in range(50):
            press(handheld, then_ms=chance.choice((30, 60, 150, 500)))
            status = handheld.status()
            assert (status["screen"], status["chosen"], status["notices"]) == ("circus", act, [])
            assert "A" in status["awaits"]
        handheld.wait(7000)
        assert not scene.tweens
        assert len(scene.sprites) < 45


@pytest.mark.parametrize("act", ACTS)
def test_the_only_button_acts_as_it_goes_down_and_not_again(circus, act):
    handheld = circus(act, **ONE_BUTTON)
    before = stage(handheld)
    handheld.down("A")
    handheld.wait(60)
    assert (stage(handheld) != before).any()
    handheld.wait(500)
    handheld.up("A")
    handheld.wait(100)
    if act == "dance":
        assert props_on_stage(handheld, act).count(1) == 1


def test_juggling_gains_a_ball_with_each_round_and_then_sillier_things(circus):
    handheld = circus("juggling")
    for balls in range(1, 6):
        assert props_on_stage(handheld, "juggling") == list(range(1, balls + 1))
        press(handheld, then_ms=3000)
    assert props_on_stage(handheld, "juggling") == [2, 3, 4, 5, 6]


def test_each_jump_reaches_a_higher_sight(circus):
    handheld, highest = circus("trampoline"), []
    for _ in range(4):
        handheld.press("A")
        seen = set()
        for _ in range(20):
            handheld.wait(100)
            seen.update(props_on_stage(handheld, "trampoline"))
        highest.append(max(seen))
    assert highest == [3, 4, 5, 6]


def test_the_clown_lands_as_it_stood_after_a_somersault(circus):
    handheld = circus("trampoline")
    before = stage(handheld)
    press(handheld, 14, then_ms=100)
    scene = scene_of(handheld)
    Player(handheld).until(lambda _status: not scene.tweens)
    assert (stage(handheld) == before).all()


def test_the_shoes_choose_the_tune_and_each_line_brings_a_partner(circus):
    tunes = []
    for shoes in (1, 6):
        handheld, tune = circus("dance", pictures_of((shoes, *SMALL[1:]))), []
        for _ in range(8):
            press(handheld, then_ms=20)
            tune.append(handheld.world.hertz)
        tunes.append(tune)
    assert tunes[0] == [524, 588, 660, 524, 660, 698, 698, 784]
    assert tunes[1] == [524, 588, 660, 698, 784, 880, 988, 1048]
    handheld.wait(1000)
    assert [prop for prop in props_on_stage(handheld, "dance") if prop >= 2] == [2]


@pytest.mark.parametrize("hat", [1, 6])
def test_the_animals_clap_and_each_hat_has_its_own_pet(circus, hat):
    handheld = circus("dance", pictures_of((*SMALL[:7], hat)))
    press(handheld, 16, then_ms=50)
    handheld.wait(900)
    assert places(handheld, "icon.clap")
    handheld.wait(900)
    assert [pet for pet in range(6) if places(handheld, "pet", pet)] == [hat - 1]


def test_pies_pile_up_until_the_elephant_washes_them_off(circus):
    handheld = circus("pies", pictures_of((1,) * 8))
    press(handheld, 5)
    assert props_on_stage(handheld, "pies") == [0, 1] + [3] * 5
    assert places(handheld, "pies", 3)
    press(handheld, 5)
    handheld.wait(1000)
    assert props_on_stage(handheld, "pies") == [2]
    press(handheld, 7)
    assert not places(handheld, "pies", 3), "this helping has another colour"
    assert props_on_stage(handheld, "pies") == [0, 1] + [3] * 7


@pytest.mark.parametrize("board", [{"board": "pybadge"}, {"board": CLUE}, ONE_BUTTON])
def test_any_buttons_go_through_the_acts_and_lead_back(circus, board):
    handheld = circus("juggling", draw=False, **board)
    session(handheld).way_back = "gallery"
    player = Player(handheld, one_button=board is ONE_BUTTON)
    for stop in (*ACTS[1:], "home"):
        player.next()
        assert handheld.status()["chosen"] == stop
        loaded = [name for name in handheld.loader.modules if ".acts." in name]
        assert loaded == ["clown.widgets.acts." + stop]
    assert player.press("A")["screen"] == "gallery"
    assert session(handheld).way_back == "title"


@pytest.mark.parametrize(("board", "button"), [({}, "B"), (ONE_BUTTON, "A")])
def test_a_long_hold_leaves_from_any_act(circus, board, button):
    handheld = circus("dance", draw=False, **board)
    session(handheld).way_back = "gallery"
    handheld.press(button, LONG_HOLD_MS)
    assert Player(handheld).until_asked()["screen"] == "gallery"
