"""The window of `clown play`, on SDL's dummy drivers."""

from itertools import combinations

import pytest

from clown_handheld.boards import BUTTONS
from clown_handheld.script.player import Player
from clown_handheld.simulator.case import Case, usual_size
from clown_handheld.simulator.sdl import pygame
from clown_handheld.simulator.window import Window, open_window
from looking import places


@pytest.fixture(autouse=True)
def dummy_screen(monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    pygame.font.init()
    yield
    pygame.quit()


def post(kind, **details):
    pygame.event.post(pygame.event.Event(kind, details))


@pytest.mark.parametrize("audio_driver", ["dummy", "none such"])
def test_it_plays_by_key_and_by_mouse(switch_on, monkeypatch, audio_driver):
    monkeypatch.setenv("SDL_AUDIODRIVER", audio_driver)
    handheld = switch_on(draw=True)
    on_a = Case(usual_size((160, 128)), (160, 128), BUTTONS).buttons["A"].center

    def user():
        handheld.wait(200)
        assert handheld.now_ms < 20_000
        status = handheld.status()
        if status["screen"] == "dice":
            post(pygame.QUIT)
        elif status["screen"] == "title" and status["awaits"]:
            post(pygame.KEYDOWN, key=pygame.K_SPACE)
            post(pygame.KEYUP, key=pygame.K_SPACE)
        elif status["awaits"]:
            post(pygame.MOUSEBUTTONDOWN, pos=on_a, button=1)
            post(pygame.MOUSEBUTTONUP, pos=on_a, button=1)

    open_window(handheld, user)
    assert handheld.status()["screen"] == "dice"


def test_a_click_on_a_picture_chooses_it(switch_on):
    handheld = switch_on(draw=True, touch=True)
    Player(handheld).until_asked()
    window = Window(handheld)
    ((x, foot),) = places(handheld, "tile.dressing")
    screen = window.case.screen
    on_tile = screen.left + x * screen.width // 160, screen.top + (foot - 5) * screen.height // 128
    for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
        post(kind, pos=on_tile, button=1)
        window.take_input()
        handheld.wait(500)
    assert handheld.status()["screen"] == "dressing"


def test_it_follows_a_new_size_and_escape_first_leaves_the_full_screen(switch_on):
    handheld = switch_on(draw=True)
    handheld.wait(1)
    window = Window(handheld)
    usual = window.case.screen.copy()
    window.frame.size = 500, 300
    assert window.take_input()
    window.draw()
    assert window.case.size == (500, 300)
    assert window.case.screen.width < usual.width
    for key, stays_open, is_full_screen in (
        (pygame.K_f, True, True),
        (pygame.K_ESCAPE, True, False),
        (pygame.K_ESCAPE, False, False),
    ):
        post(pygame.KEYDOWN, key=key)
        assert (window.take_input(), window.is_full_screen) == (stays_open, is_full_screen)
        window.draw()


@pytest.mark.parametrize("size", [(320, 180), (400, 900), (1920, 1080)])
@pytest.mark.parametrize("panel", [(128, 64), (240, 240), (135, 240)])
def test_screen_and_buttons_fit_any_window_and_do_not_overlap(size, panel):
    case = Case(size, panel, BUTTONS)
    assert case.screen.width / case.screen.height == pytest.approx(panel[0] / panel[1], rel=0.02)
    assert all(map(pygame.Rect((0, 0), size).contains, [case.screen, *case.buttons.values()]))
    assert not case.screen.collidelistall(list(case.buttons.values()))
    for one, other in combinations(case.buttons.values(), 2):
        assert not one.collidepoint(other.center)
