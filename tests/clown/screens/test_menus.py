"""The title, the players and the seats."""

import pytest

from clown_handheld.script.player import Player
from looking import CLUE, PICO, backstage, session

BUTTON_SETS = [{}, {"board": CLUE}, {"board": CLUE, "button_b": "none"}]


def at_players(handheld, one_button=False):
    player = Player(handheld, one_button=one_button)
    player.until_asked()
    player.press("A")
    return player


def test_arrows_move_as_they_point(switch_on):
    player = Player(switch_on())
    player.until_asked()
    arrows = ["UP", "RIGHT", "DOWN", "UP", "LEFT"]
    chosen = [player.press(arrow)["chosen"] for arrow in arrows]
    assert chosen == ["dice", "cards", "gallery", "cards", "dice"]
    assert player.press("DOWN")["chosen"] == "together"
    assert player.press("DOWN")["chosen"] == "parents"


def test_a_badge_goes_on_with_a_tap_and_starting_afresh_takes_a_hold(switch_on):
    player = Player(switch_on())
    player.start()
    figures = player.press("A", "A")["figures"]
    player.pause()
    player.choose("cards")
    player.press("A")
    player.pause()
    assert player.choose("dice")["figures"] == figures
    player.pause()
    player.choose("dice")
    assert player.press("A", "A")["screen"] == "players"
    status = player.hold()
    assert (status["screen"], status["figures"]) == ("dice", [[], []])


@pytest.mark.parametrize("setup", BUTTON_SETS)
def test_the_robot_joins_gets_clever_and_leaves_and_the_children_stay(switch_on, setup):
    handheld = switch_on(players=3, **setup)
    player, robots = at_players(handheld, "button_b" in setup), []
    for _ in range(3):
        player.choose("robot", "DOWN")
        assert backstage(handheld, "players").seated(session(handheld))[:3] == ["person"] * 3
        robots.append(backstage(handheld, "players").seated(session(handheld))[3:])
    assert robots == [["eager"], ["clever"], []]


def test_a_child_alone_gets_a_robot_for_the_dice_game_only(switch_on):
    handheld = switch_on()
    player = at_players(handheld)
    player.press("LEFT", "A")
    assert session(handheld).play.kinds == ["person", "eager"]
    player.pause()
    player.choose("cards")
    assert len(player.press("A")["figures"]) == 1


def test_going_back_keeps_the_count_and_the_seats(switch_on):
    handheld = switch_on()
    player = at_players(handheld)
    player.press("RIGHT")
    player.choose("robots", "DOWN")
    player.press("RIGHT", *"A" * 6, "B", "B", "A", "A")
    assert session(handheld).play.kinds == ["person", "eager", "person"]


def test_a_child_chooses_her_animal_and_the_toy_remembers_it(switch_on):
    handheld = switch_on(PICO, players=3)
    player = at_players(handheld)
    assert handheld.status()["animals"] == ["lion", "elephant", "duck"]
    player.choose("robots", "DOWN")
    assert player.press("RIGHT", "A")["animals"] == ["lion", "duck", "elephant"]
    assert player.press("A", "A")["animals"] == ["lion", "rabbit", "duck"]
    handheld.wait(100)
    handheld.power_cut()
    assert player.start()["animals"] == ["lion", "rabbit", "duck"]
