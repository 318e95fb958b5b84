"""The album shows the gags that the family has seen, and plays them again."""

import pytest

from clown_handheld.art import mono
from clown_handheld.art.gags import GAGS
from clown_handheld.art.gags.album import NUMBERED
from clown_handheld.script.player import Player
from looking import MACROPAD, PICOSYSTEM, app, film, places, scene_of, session


def open_album(handheld, found=None):
    player = Player(handheld)
    player.until_asked()
    if found is not None:
        session(handheld).positions["album"] = bytes(map(NUMBERED.index, found))
    player.choose("gallery")
    assert player.pick("album")["screen"] == "album"
    return player


def test_the_numbers_in_families_saves_keep_their_meaning():
    assert ",".join(NUMBERED).startswith(
        "rocket,jack-in-the-box,balloon,egg,frog,monkey,sunshine,teddy,elephant,huge hat,bird,"
        "rabbit,seesaw,squirting flower,trousers,toot,pie,bubble gum,honk,butterfly,juggling,"
        "in love,medal,flowers,slipping hat,ghost,flying saucer,dinosaur"
    )


def test_the_gags_of_a_game_are_in_the_album_after_a_power_cut(switch_on):
    handheld = switch_on()
    player = Player(handheld)
    player.start()
    player.finish()
    played = len(app(handheld).stage.gags_played)
    handheld.wait(30_000)  # A sticker is saved like a move.
    handheld.power_cut()
    player.until_asked()
    assert len(set(session(handheld).positions["album"])) == played >= 2


@pytest.mark.parametrize(("board", "gags"), [(PICOSYSTEM, GAGS), (MACROPAD, mono.GAGS)])
def test_the_same_save_shows_the_same_gags_on_another_screen(switch_on, board, gags):
    handheld = switch_on(board, draw=True)
    open_album(handheld, ["dinosaur", "elephant", "balloon"])
    for sticker, gag in enumerate(gags[:10]):
        is_found = gag.name in ("elephant", "balloon")
        assert bool(places(handheld, "sticker", sticker)) == is_found, gag.name
        assert is_found or places(handheld, "gap", sticker), gag.name


@pytest.mark.parametrize(("board", "gags"), [("pybadge", GAGS), (MACROPAD, mono.GAGS)])
def test_every_found_gag_plays_again_and_its_sticker_stays_chosen(switch_on, board, gags):
    handheld = switch_on(board)
    player = open_album(handheld, reversed(NUMBERED))
    pack, scene = scene_of(handheld).pack, scene_of(handheld)
    on_a_page = 4 * ((scene.floor - pack.height("bunting")) // pack.height("mount"))
    for sticker in range(len(gags)):
        if sticker and sticker % on_a_page == 0:
            player.pick("next")
        player.seek(f"sticker {sticker}")
        start, status = handheld.now_ms, player.press("A")
        assert handheld.now_ms - start > 1000
        assert (status["chosen"], status["notices"]) == (f"sticker {sticker}", [])


def test_an_outline_only_wobbles(switch_on):
    handheld = switch_on(draw=True)
    player = open_album(handheld)
    frames, start = film(handheld), handheld.now_ms
    player.press("A")
    assert len(frames) > 3
    assert handheld.now_ms - start < 700
    assert not session(handheld).positions["album"]
