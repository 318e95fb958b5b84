"""What stays loaded, and what is loaded ahead, depends on the room that there is."""

import pytest

from clown_handheld.script.player import Player
from looking import PICO, app

PICO_W = "raspberry_pi_pico_w"


@pytest.mark.parametrize(("board", "is_loaded"), [(PICO, True), (PICO_W, False)])
def test_the_title_loads_a_saved_game_s_screen_where_there_is_room(switch_on, board, is_loaded):
    handheld = switch_on(board)
    player = Player(handheld)
    player.start()
    player.pause()
    handheld.power_cut()
    assert player.until_asked()["screen"] == "title"
    assert ("clown.screens.dice" in handheld.loader.modules) == is_loaded
    assert player.press("A")["screen"] == "dice"


def test_a_game_holds_no_captions_and_they_come_back_on_demand(switch_on):
    handheld = switch_on(language="de")
    player = Player(handheld)
    player.until_asked()
    words = app(handheld)._stage.words
    caption = words.translate("resume")
    player.press("A", "A")
    assert not words._lines
    assert words.translate("resume") == caption != "resume"
