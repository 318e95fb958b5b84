"""The layouts at either end of the range: 128x64 in one bit, 128x128 and 320x240."""

import numpy as np
import pytest

from clown_handheld.art import mono
from clown_handheld.manual.rehearsal import rehearse
from clown_handheld.script import tour
from clown_handheld.script.player import Player
from looking import CLUE, MACROPAD, PICO, PICOSYSTEM, WIO, app, pixels, places, scene_of

SQUARE = b'CLOWN_KIT = "pico-lcd-1.44"\n'


def boxes(group, x=0, y=0, scale=1):
    """Of the pictures on show: left, top, right, bottom. A text is held only to its width."""
    x, y, scale = x + group.x * scale, y + group.y * scale, scale * group.scale
    for layer in group:
        if layer.hidden:
            continue
        if hasattr(layer, "scale"):
            yield from boxes(layer, x, y, scale)
            continue
        left, top = x + layer.x * scale, y + layer.y * scale
        is_text = layer.tile_width < layer.bitmap.width
        height = 0 if is_text else layer.height * layer.tile_height * scale
        yield left, top, left + layer.width * layer.tile_width * scale, top + height


class Inspector(Player):
    """At every question, notes the pictures that reach over an edge of the screen."""

    def __init__(self, handheld):
        super().__init__(handheld)
        self.screens, self.strays = set(), set()

    def until_asked(self):
        status = super().until_asked()
        self.handheld.wait(40)  # The button's picture rises again.
        scene, screen = scene_of(self.handheld), status["screen"]
        self.screens.add(screen)
        if screen == "circus":  # Its clown sinks behind the fence, and its sky lies over the roof.
            return status
        if screen in ("together", "bell"):  # A tall clown pushes the bell through the roof.
            return status
        for group in (scene.logo, scene.sprites, scene.overlay):
            for left, top, right, bottom in boxes(group):
                if min(left, top, scene.width - right, scene.height - bottom) < 0:
                    self.strays.add((screen, left, top, right, bottom))
        return status


@pytest.mark.parametrize(
    ("board", "wiring", "size"),
    [(MACROPAD, b"", (128, 64)), (PICO, SQUARE, (128, 128)), (WIO, b"", (320, 240))],
)
def test_nothing_is_off_the_screen_when_a_question_is_asked(switch_on, board, wiring, size):
    inspector = Inspector(switch_on(board, file=wiring + tour.SETTINGS))
    tour.tour(inspector)
    scene = scene_of(inspector.handheld)
    assert (scene.width, scene.height) == size
    assert inspector.screens >= {"dice", "cards", "speed", "winners", "totals", "gallery"}
    assert not inspector.strays


def test_320x240_is_filled_and_gives_four_players_wide_clowns(switch_on):
    handheld = switch_on(WIO, draw=True, players=4)
    player = Player(handheld)
    status = player.start()
    while not all(status["figures"]) or "B" in status["awaits"]:
        status = player.press("A")
    shown = pixels(handheld).any(axis=2)
    assert shown[:, 0].any() and shown[:, -2].any() and shown[0].any() and shown[-1].any()
    for seat, figure in enumerate(status["figures"]):
        assert (65 * seat + 32, 214) in places(handheld, "dice_wide", figure[0] - 1)


def test_in_one_bit_the_lamp_is_over_the_seat_whose_turn_it_is(switch_on):
    handheld = switch_on(MACROPAD, draw=True, players=6)
    player = Player(handheld)
    status, seen = player.start(), set()
    while len(seen) < 6:
        roof = pixels(handheld)[2, :96].any(axis=1)  # just under the bunting
        assert set(np.flatnonzero(roof) // 16) == {status["seat"]}
        seen.add(status["seat"])
        status = player.press("A")


def test_in_one_bit_the_list_and_the_help_of_the_parents_menu_show(switch_on):
    handheld = switch_on(MACROPAD, draw=True)
    player = Player(handheld)
    player.until_asked()
    player.open_parents_menu()
    player.next(1, "DOWN")
    for line in (slice(1, 13), slice(13, 25), slice(25, 37)):
        assert 0.01 < pixels(handheld)[line, :96].any(axis=2).mean() < 0.3


def test_a_self_test_too_long_for_the_screen_turns_its_pages(switch_on):
    handheld = switch_on(MACROPAD, draw=True, self_test="on")
    Player(handheld).until_asked()
    pages = []
    for _ in range(8):
        pages.append(pixels(handheld)[14:].tobytes())  # below the star that twinkles
        handheld.wait(3000)
    count = len(set(pages))
    assert 3 <= count < 8 and pages[count] == pages[0]


def test_a_card_shows_its_part_in_the_colours_that_the_clown_will_wear(switch_on):
    handheld = switch_on(draw=True, game="cards", players=3, deck="double")
    player = Player(handheld)
    status, depths = player.start(), set()
    while not status["over"]:
        if "B" not in status["awaits"]:  # The card is still face down.
            status = player.press("A")
            continue
        play, seat = app(handheld).session.play, status["seat"]
        part, size = divmod(play.game.hands[seat], 5)
        index = play.picture(seat, part, size + 1)
        assert places(handheld, "cards_wide", index)
        depths.add(scene_of(handheld).pack.bitmap("cards_wide", index).bits_per_value)
        status = player.press("A")
    assert depths == {4}


def test_every_one_bit_gag_is_brief_and_leaves_the_clown_as_it_stood(switch_on):
    dancer = [6 * part + 1 for part in range(8)]
    acts = [("trick", dancer)] * 12 + [("robbed", dancer[:4])] * 2
    acts += [("too_large", dancer[:4]), ("tie", [])]
    handheld = switch_on(MACROPAD, draw=True)
    rehearse(handheld.drive.files, acts)
    player = Player(handheld, glance_ms=20)
    for occasion, _ in acts:
        player.until_asked()
        handheld.wait(200)
        before, start = pixels(handheld), handheld.now_ms
        player.press("A")
        assert 1000 < handheld.now_ms - start < 2000, occasion
        assert (pixels(handheld)[8:, :96] == before[8:, :96]).all(), occasion
        handheld.wait(100)
        handheld.press("A")
    played = app(handheld).stage.gags_played
    assert len(played) >= sum(gag.odds == 1 for gag in mono.GAGS)


@pytest.mark.parametrize(("board", "build"), [(PICOSYSTEM, "dice_wide"), (CLUE, "dice_narrow")])
def test_three_clowns_are_narrow_only_in_a_small_heap(switch_on, board, build):
    handheld = switch_on(board, players=3, draw=True)
    Player(handheld).start()
    shoes = max(Player(handheld).press("A")["figures"])
    assert places(handheld, build, shoes[0] - 1)
