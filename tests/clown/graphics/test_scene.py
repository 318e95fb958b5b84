"""The tent behind every screen."""

import numpy as np

from clown_handheld.art.colours import PANEL, STRIPE, WALL
from clown_handheld.boards import BOARDS
from looking import CLUE, PICO, WIO, film


def tent(handheld):
    """The first picture, which has only the tent and the logo."""
    frames = film(handheld)
    handheld.wait(3000)
    return next(np.asarray(frame) for _, frame in frames if np.asarray(frame)[-1, -1].any())


def test_the_tent_is_the_same_without_vectorio(switch_on):
    picture = tent(switch_on(WIO, draw=True))
    assert np.array_equal(picture, tent(switch_on(PICO, draw=True, kit="pico-lcd-2")))
    for x, colour in ((0, WALL), (259, STRIPE), (260, PANEL), (319, PANEL)):
        assert np.allclose(picture[100, x], list(colour.to_bytes(3, "big")), atol=8)


def test_a_display_of_twice_the_size_gets_the_whole_tent_enlarged(switch_on, monkeypatch):
    small = tent(switch_on(CLUE, draw=True))
    monkeypatch.setitem(BOARDS, CLUE, BOARDS[CLUE] | {"display": [480, 480]})
    large = tent(switch_on(CLUE, draw=True))
    assert np.array_equal(large, small.repeat(2, axis=0).repeat(2, axis=1))
