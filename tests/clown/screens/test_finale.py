"""The end of a game: who looks like the winner, and what can be chosen then."""

import pytest

from clown_handheld.script.player import Player
from looking import CLUE, places, scene_of, session


def result_of(handheld, figures):
    """Ends the game that the settings name with these clowns, and waits for the question."""
    player = Player(handheld)
    player.start()
    player.pause()
    game = session(handheld).play.game
    game.figures, game.phase = figures, "over"
    return player.press("A")


def crowns_on_stage(handheld):
    return [(x, y) for x, y in places(handheld, "crown") if x < scene_of(handheld).stage]


def test_the_result_stays_however_hard_a_is_tapped(switch_on):
    handheld = switch_on()
    Player(handheld).start()
    shown = None
    while shown is None or handheld.status()["over"]:
        handheld.press("A")
        handheld.wait(150)
        if shown is None and handheld.status()["chosen"] == "again":
            shown = handheld.now_ms
    assert 3000 <= handheld.now_ms - shown <= 6000


def test_a_winner_without_a_head_gets_no_crown_on_its_neck(switch_on):
    handheld = switch_on(draw=True, game="cards")
    assert result_of(handheld, [[3, 3, 3], [1, 1]])["winners"] == [0]
    ((x, y),) = crowns_on_stage(handheld)
    scene, play = scene_of(handheld), session(handheld).play
    neck = scene.floor - sum(scene.pack.height("cards_wide", each) for each in play.pictures(0))
    assert (x, y) == (scene.stage // 4, neck - scene.pack.height("token") + 2)


def test_a_finished_winner_stands_higher_than_a_taller_unfinished_clown(switch_on):
    handheld = switch_on(draw=True, game="cards")
    assert result_of(handheld, [[3] * 5, [1] * 6])["winners"] == [1]
    ((x, y),) = crowns_on_stage(handheld)
    scene, play = scene_of(handheld), session(handheld).play
    top = scene.floor - sum(scene.pack.height("cards_wide", each) for each in play.pictures(0))
    assert x > scene.stage // 2
    assert y - 2 < top


def test_no_score_covers_the_crown_of_the_tallest_clown_there_can_be(switch_on):
    handheld = switch_on(draw=True)
    result_of(handheld, [[6] * 8, [1] * 8])
    assert len(crowns_on_stage(handheld)) == 1


@pytest.mark.parametrize("board", ["pybadge", CLUE])
def test_each_child_can_take_her_clown_into_the_ring(switch_on, board):
    handheld = switch_on(board, players=3, seat_2="eager")
    result_of(handheld, [[pips] * 8 for pips in (1, 2, 3)])
    player = Player(handheld)
    player.point_at("circus")
    player.next()
    assert player.press("A")["screen"] == "circus"
    assert session(handheld).performer[1] == [6 * part + 2 for part in range(8)]


@pytest.mark.parametrize("board", ["pybadge", CLUE])
def test_a_tap_on_the_tent_leads_to_the_title(switch_on, board):
    handheld = switch_on(board)
    result_of(handheld, [[1] * 8, [2] * 8])
    assert Player(handheld).choose("home")["screen"] == "title"
