"""The dressing room: changing, painting and keeping a clown."""

import numpy as np
import pytest

from clown_handheld.art import families_of
from clown_handheld.art.colours import BLUE, CYAN, GREEN, ORANGE, PINK, PURPLE, RED, YELLOW
from clown_handheld.script.player import Player
from looking import CLUE, MACROPAD, PICOSYSTEM, gallery_of, pixels, places, scene_of, session

PARTS = ["shoes", "trousers", "hips", "belly", "chest", "collar", "face", "hat"]


def enter(handheld):
    player = Player(handheld)
    player.until_asked()
    assert player.choose("dressing")["screen"] == "dressing"
    return player


def worn(handheld):
    """Reads the picture of each unpainted part off the screen, from the shoes up."""
    scene, clown = scene_of(handheld), []
    x, y = (scene.tile + scene.stage) // 2, scene.floor
    for part in range(8):
        cards = range(6 * part, 6 * part + 6)
        clown.append(max(card for card in cards if (x, y) in places(handheld, "dice_wide", card)))
        y -= scene.pack.height("dice_wide", clown[-1])
    return clown


def kept(player):
    """Keeps the clown, and returns its pictures and paint as the gallery has them."""
    player.pick("gallery")
    return gallery_of(player.handheld).clown(0)[1:]


def test_a_press_changes_one_part_and_six_presses_go_round(switch_on):
    handheld = switch_on(draw=True)
    player = enter(handheld)
    first = worn(handheld)
    for part in (7, 3, 0):
        player.pick(PARTS[part])
        changed = worn(handheld)
        assert [each for each in range(8) if changed[each] != first[each]] == [part]
        player.press(*"A" * 5)
        assert worn(handheld) == first


def test_arrows_move_as_they_point_and_keeping_is_one_step_from_any_part(switch_on):
    player = enter(switch_on())
    walk = ["DOWN", "RIGHT", "DOWN", "UP", "LEFT", "LEFT", "DOWN", "RIGHT", "UP"]
    assert [player.press(arrow)["chosen"] for arrow in walk] == [
        "face", "gallery", "leave", "gallery", "face", "paint", "shake", "face", "hat",
    ]  # fmt: skip
    assert player.press("RIGHT", "A", "A")["gallery"] == 1
    assert player.press("LEFT", "A", "RIGHT", "A")["gallery"] == 2


def test_a_shake_dresses_another_clown_and_the_tent_leads_home(switch_on):
    handheld = switch_on(draw=True)
    player, clowns = enter(handheld), set()
    for _ in range(3):
        player.pick("shake")
        clowns.add(tuple(worn(handheld)))
    assert len(clowns) == 3
    assert player.pick("leave")["screen"] == "title"


def test_paint_shows_at_once_and_goes_to_the_gallery_and_the_ring(switch_on):
    handheld = switch_on(draw=True)
    player = enter(handheld)
    pictures = worn(handheld)
    player.pick("paint", "hat", "hat", "shoes")
    assert [part for part in (0, 4, 7) if not places(handheld, "dice_wide", pictures[part])] == [
        0,
        7,
    ]
    paint = bytes([1, 0, 0, 0, 0, 0, 0, 2])
    assert kept(player) == (pictures, paint)
    assert player.pick("circus")["screen"] == "circus"
    assert session(handheld).performer[1:] == (pictures, paint)
    status = player.press("B")
    assert (status["screen"], status["chosen"]) == ("dressing", "circus")


def test_the_brush_can_be_put_back_and_eight_presses_wash_a_part(switch_on):
    handheld = switch_on(draw=True)
    player = enter(handheld)
    before = pixels(handheld)
    player.pick("paint", *["hat"] * 8, "paint", *["hat"] * 6)
    assert (pixels(handheld) == before).all()


@pytest.mark.parametrize("size", ["160x128", "240x135", "240x240"])
def test_every_part_has_a_colour_that_paint_changes(size):
    bright = [RED, ORANGE, YELLOW, GREEN, CYAN, BLUE, PURPLE, PINK]
    parts = families_of(size)["dice_wide"]
    assert [n for n, part in enumerate(parts) if not np.isin(part.pixels, bright).any()] == []


def test_one_bit_has_no_paint_pot(switch_on):
    handheld = switch_on(MACROPAD, draw=True)
    enter(handheld)
    assert places(handheld, "tile.shake")
    assert not places(handheld, "tile.paint")


@pytest.mark.parametrize(
    ("board", "leaves", "ms"),
    [("pybadge", True, 3000), ("pybadge", False, 31_000), (PICOSYSTEM, False, 1200)],
)
def test_the_clown_is_still_there_after_a_power_cut(switch_on, board, leaves, ms):
    def clown_after(cut):
        handheld = switch_on(board)
        player = enter(handheld)
        player.pick("hat", "face", "paint", "shoes")
        if cut:
            if leaves:
                player.press("B")
            handheld.wait(ms)
            handheld.power_cut()
            player = enter(handheld)
        return kept(player)

    assert clown_after(cut=True) == clown_after(cut=False)


@pytest.mark.parametrize(("board", "think_ms"), [("pybadge", 1500), (CLUE, 1500), (PICOSYSTEM, 0)])
def test_flipping_does_not_write_the_flash_each_time(switch_on, board, think_ms):
    handheld = switch_on(board)
    player = enter(handheld)
    handheld.wait(31_000)
    start, saves = handheld.now_ms, set()
    while handheld.now_ms < start + 58_000:
        player.press("A")
        handheld.wait(think_ms)
        saves.add((bytes(handheld.flash), bytes(handheld.spare)))
    assert len(saves) <= 4  # A write can be seen half done.
