"""Together, played by button."""

import pytest

from clown_handheld.script.player import Player
from looking import MACROPAD, places, scene_of, session


@pytest.mark.parametrize(("board", "players"), [("pybadge", 1), ("pybadge", 6), (MACROPAD, 3)])
def test_all_build_one_clown_which_joins_the_gallery(switch_on, board, players):
    player = Player(switch_on(board, game="together", players=players))
    player.start()
    end = player.finish()
    assert (end["game"], [len(figure) for figure in end["figures"]]) == ("together", [8])
    assert (end["winners"], end["gallery"]) == (list(range(players)), 1)
    assert player.press("A")["figures"] == [[]]


def test_the_clown_is_kept_when_a_robot_has_the_first_seat(switch_on):
    player = Player(switch_on(game="together", seat_1="clever"))
    player.start()
    assert player.finish()["gallery"] == 1


def test_a_low_roll_waits_for_its_helper_also_after_a_power_cut(switch_on):
    handheld = switch_on(draw=True, game="together", players=3)
    player = Player(handheld)
    before = player.start()
    while not (low_roll := session(handheld).play.game.low_roll):
        before = player.press("A")
    player.pause()
    handheld.wait(3000)
    handheld.power_cut()
    player.until_asked()
    after = player.press("A")
    assert (after["screen"], after["seat"]) == ("together", before["seat"])
    assert after["figures"] == before["figures"]
    assert places(handheld, "die", low_roll - 1)
    assert places(handheld, "token", (after["seat"] - 1) % 3)
    assert places(handheld, "icon.heart")
    assert places(handheld, "animal", after["seat"], scale=2)


@pytest.mark.parametrize(("pips", "is_helped_up"), [(2, True), (4, False)])
def test_every_clown_ends_at_the_bell(switch_on, pips, is_helped_up):
    handheld = switch_on("pimoroni_picosystem", draw=True, game="together")
    player = Player(handheld)
    player.start()
    player.pause()
    game = session(handheld).play.game
    game.figures, game.phase = [[pips] * 8], "over"
    player.press("A")
    scene = scene_of(handheld)
    ((x, shoes),) = places(handheld, "dice_wide", pips - 1)
    height = sum(scene.pack.height("dice_wide", 6 * part + pips - 1) for part in range(8))
    bell = scene.floor - (40 + 3 * 31)  # A clown has 40 pixels, and 3 more for each pip.
    assert shoes - height <= bell
    assert (shoes < scene.floor) == is_helped_up
    assert ((x, scene.floor) in places(handheld, "token", 0)) == is_helped_up
