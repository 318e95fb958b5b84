"""The simulator refuses what a board refuses, and draws what Blinka draws."""

import pytest

from clown_handheld import ClownError
from clown_handheld.simulator import canvas
from clown_handheld.simulator.player import Player
from looking import CLUE, PICO, pixels

SETUP = """
import board, displayio, microcontroller, time
bitmap, palette, group = displayio.Bitmap(4, 4, 2), displayio.Palette(2), displayio.Group()
grid = displayio.TileGrid(bitmap, pixel_shader=palette)
"""


def run(handheld, program):
    handheld.drive.files["code.py"] = f"{SETUP}{program}\ntime.sleep(10)".encode()
    handheld.wait(1000)


@pytest.mark.parametrize("draw", [False, True])
@pytest.mark.parametrize(
    ("program", "error"),
    [
        ("bitmap[4, 0] = 1", "IndexError"),
        ("bitmap[0, 0] = 2", "ValueError"),
        ("palette[2] = 0", "IndexError"),
        ("grid.owner = 1", "AttributeError"),
        ("group.owner = 1", "AttributeError"),
        ("grid.x = 1.5", "TypeError"),
        ("group.append(grid); displayio.Group().append(grid)", "already in a group"),
        ("displayio.TileGrid(bitmap, pixel_shader=palette, tile_width=3)", "divide"),
        ("displayio.TileGrid(bitmap, pixel_shader=palette, default_tile=1)", "ValueError"),
        ("board.DISPLAY.show(group)", "AttributeError"),
        ("board.GP15", "AttributeError"),
        ("import typing", "ImportError"),
        ("import pwmio; pwmio.PWMOut(board.SPEAKER)", "Invalid pin"),
        ("from digitalio import DigitalInOut as D; D(board.A0); D(board.SPEAKER)", "in use"),
        ("open('/save.bin', 'wb')", "Read-only"),
        ("microcontroller.nvm[:2] = b'abc'", "different lengths"),
        ("time.sleep(-1)", "non-negative"),
    ],
)
def test_it_refuses(switch_on, program, error, draw):
    with pytest.raises(ClownError, match=error):
        run(switch_on(draw=draw), program)


@pytest.mark.parametrize(("board", "module"), [(CLUE, "audioio"), (PICO + "2", "alarm")])
def test_a_board_has_only_its_own_modules(switch_on, board, module):
    run(switch_on(), f"import {module}")
    with pytest.raises(ClownError, match="ImportError"):
        run(switch_on(board), f"import {module}")


def test_a_stack_deeper_than_14_fails_the_run_even_if_the_drive_catches_errors(switch_on):
    program = "def dive(n): n and dive(n - 1)\ntry: dive({})\nexcept Exception: pass"
    run(switch_on(), program.format(12))
    with pytest.raises(ClownError, match="15 calls deep"):
        run(switch_on(), program.format(13))


def test_the_fast_fill_gives_the_pixels_of_blinka_s_own(switch_on, monkeypatch):
    def screens():
        handheld = switch_on(draw=True)
        shots = []
        handheld.canvas.on_refresh = lambda _: shots.append(hash(pixels(handheld).tobytes()))
        player = Player(handheld)
        player.start()
        player.finish()
        return shots

    fast = screens()
    monkeypatch.setattr(canvas.displayio._tilegrid, "_fill_pixels", canvas.blinkas_own_fill)
    assert len(set(fast)) > 500
    assert screens() == fast


def test_partial_refreshes_leave_the_screen_as_a_full_one_would_draw_it(switch_on):
    for game in ("dice", "cards", "speed"):
        handheld = switch_on(draw=True, game=game, players=3)
        player = Player(handheld)
        status = player.start()
        while not status["over"]:
            status = player.answer(status)
            patched = pixels(handheld)
            handheld.canvas.touch(handheld.canvas._display)._core.full_refresh = True
            handheld.canvas.refresh()
            assert (pixels(handheld) == patched).all()
