"""No screen that waits for a child stands still."""

import itertools

import pytest

from clown_handheld.script.player import Player
from looking import PICOSYSTEM, film, pixels, places

SCREENS = {
    "title": ({}, []),
    "players": ({}, ["A"]),
    "robots": ({}, ["A", "UP", "DOWN", "A"]),
    "dressing": ({}, ["LEFT", "LEFT", "A"]),
    "gallery": ({}, ["LEFT", "LEFT", "A", "RIGHT", "A", "B", "LEFT", "LEFT", "LEFT", "A"]),
    "dice": ({}, ["A", "A"]),
    "cards": ({"game": "cards"}, ["A", "A"]),
    "speed": ({"game": "speed", "beat": 10}, ["A", "A"]),
    "pause": ({}, ["A", "A", "START"]),
    "winners": ({"seat_1": "eager", "seat_2": "eager"}, ["A", "A"]),
    "totals": ({"game": "cards", "rounds": 2, "players": 1, "seat_1": "eager"}, ["A", "A"]),
}


@pytest.mark.parametrize("screen", SCREENS)
def test_something_stirs_before_the_hand_does(switch_on, screen):
    settings, buttons = SCREENS[screen]
    handheld = switch_on(draw=True, **settings)
    player = Player(handheld)
    status = player.until_asked()
    assert (player.press(*buttons) if buttons else status)["screen"] == screen
    handheld.press("SELECT")  # or it would be dim, after the robots' long game
    handheld.wait(700)
    frames = film(handheld)
    handheld.wait(3000)
    assert len({frame.tobytes() for _, frame in frames}) >= 2


def test_life_is_small_leaves_the_hint_alone_and_ends_as_the_toy_dims(switch_on):
    handheld = switch_on(PICOSYSTEM, draw=True)
    player = Player(handheld)
    status = player.start()
    while min(map(len, status["figures"])) < 7:
        status = player.press("A")
    handheld.wait(2900)  # The sign gives way to the die.
    still, blinked, moved = pixels(handheld), False, set()
    face = status["figures"][status["seat"]][6] - 1
    for _ in range(55):
        handheld.wait(150)
        blinked |= bool(places(handheld, "lids_dice_wide", face))
        changed = (pixels(handheld) != still).any(axis=2)
        changed[175:210, 145:180] = False  # the hand
        assert changed.sum() < 900
        assert not changed[:, 180:].any()
        moved.add(changed.tobytes())
    assert blinked
    assert len(moved) >= 4
    handheld.wait(53_000)
    frames = film(handheld)
    handheld.wait(3000)
    for (_, before), (_, after) in itertools.pairwise(frames):
        assert before.crop((0, 0, 140, 240)) == after.crop((0, 0, 140, 240))
    assert frames
