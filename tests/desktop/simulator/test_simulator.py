"""The simulator offers what a board offers, and refuses what it refuses."""

import shutil

import numpy as np
import pytest

from clown_handheld import ClownError
from clown_handheld.simulator.micropython import MicroPython
from looking import CLUE, PICO, pixels, refit

SETUP = """
import board, displayio, microcontroller, time
bitmap, palette, group = displayio.Bitmap(4, 4, 2), displayio.Palette(2), displayio.Group()
grid = displayio.TileGrid(bitmap, pixel_shader=palette)
"""


def run(handheld, program):
    handheld.watches_stack = True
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
        ("grid.bitmap = displayio.Bitmap(4, 5, 2)", "same size"),
        ("grid[1] = 0", "IndexError"),
        ("{group: 1}", "__hash__"),
        ("import bitmaptools; bitmaptools.blit(bitmap, bitmap, 5, 0)", "x must be"),
        ("import vectorio; vectorio.Rectangle(pixel_shader=palette, width=0, height=1)", "width"),
        ("import os; os.stat('/nothing')", "No such file"),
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


@pytest.mark.parametrize(("board", "module"), [(CLUE, "audioio"), (PICO + "2", "audioio")])
def test_a_board_has_only_its_own_modules(switch_on, board, module):
    run(switch_on(), f"import {module}")
    with pytest.raises(ClownError, match="ImportError"):
        run(switch_on(board), f"import {module}")


def test_a_stack_deeper_than_15_fails_the_run_even_if_the_drive_catches_errors(switch_on):
    program = "def dive(n): n and dive(n - 1)\ntry: dive({})\nexcept Exception: pass"
    run(switch_on(), program.format(13))
    with pytest.raises(ClownError, match="16 calls deep"):
        run(switch_on(), program.format(14))


FEATURES = """
import board, displayio, gc, os, time, vectorio
from micropython import const
SIDE = const(40)
bitmap, palette = displayio.Bitmap(SIDE, SIDE, 16), displayio.Palette(16)
with open("/pixels", "rb") as file:
    print(file.readinto(bitmap), file.tell(), file.readinto(bitmap))
for columns in (2, 9):
    grid = displayio.TileGrid(bitmap, pixel_shader=palette, width=columns, tile_width=8)
    grid[1], grid.flip_x = 3, 1
    print(grid[0], grid[1, 0], grid.width, grid.flip_x)
group = displayio.Group()
group.append(grid)
group.append(vectorio.Rectangle(pixel_shader=palette, width=3, height=4))
group.scale = 2
print(group.scale, group.index(grid), group[1].height, bitmap == displayio.Bitmap(SIDE, SIDE, 16))
print(os.stat("/lib")[0], os.stat("/pixels")[0], os.stat("/pixels")[6], gc.mem_alloc() >= 0)
class Question:
    def __await__(self):
        return (yield "asked")
    __iter__ = __await__
async def screen():
    print(await Question())
    await Question()
running = screen()
print(running.send(None))
running.send("answered")
time.sleep(10)
"""
FILES = {"code.py": FEATURES.encode(), "pixels": bytes(900), "lib/empty.py": b""}
PRINTED = "800 800 100|0 3 2 True|0 3 9 True|2 0 4 False|16384 32768 900 True|asked|answered"


@pytest.mark.parametrize("draw", [False, True])
def test_the_stand_ins_answer_as_the_firmware_does(switch_on, draw):
    handheld = switch_on(draw=draw)
    handheld.drive.files = FILES
    handheld.wait(100)
    assert handheld.serial.splitlines() == PRINTED.split("|")


@pytest.mark.skipif(not shutil.which("micropython"), reason="needs micropython")
def test_they_answer_the_same_on_micropython():
    with MicroPython(heap_kib=None, files=FILES) as handheld:
        handheld.wait(100)
        handheld.status()
        assert handheld.serial.splitlines() == PRINTED.split("|")


@pytest.mark.skipif(not shutil.which("micropython"), reason="needs micropython")
def test_changing_a_scene_allocates_nothing_as_on_a_board():
    program = """
import bitmaptools, vectorio
wall, file = vectorio.Rectangle(pixel_shader=palette, width=1, height=1), open("/code.py", "rb")
while True:
    group.append(grid)
    grid.x, grid.hidden, grid.flip_x = 1, False, True
    grid[0] = palette[1] = bitmap[3] = group.y = wall.color_index = 0
    group.scale = wall.width = 2
    file.seek(0)
    file.readinto(bitmap)
    bitmap.dirty()
    bitmaptools.blit(bitmap, bitmap, 0, 0, skip_source_index=0)
    group.remove(grid)
    time.sleep(0.017)
    time.sleep(0.008)
"""
    with MicroPython(heap_kib=None, files={"code.py": (SETUP + program).encode()}) as handheld:
        handheld.wait(100)
        assert handheld.allocated_while_waiting(1000) == 0


def test_a_bitmap_read_from_a_file_shows_only_once_it_is_marked_dirty(switch_on):
    handheld = switch_on(draw=True)
    handheld.drive.files["rows"] = b"\x80\0\0\0" + b"\x10\0\0\0" * 3
    program = """
palette[1] = 0xFFFFFF
group.append(grid)
display = board.DISPLAY
display.auto_refresh, display.root_group = False, group
display.refresh()
open("/rows", "rb").readinto(bitmap)
display.refresh()
time.sleep(1)
bitmap.dirty(0, 0, 4, 2)
display.refresh()
"""
    run(handheld, program)
    assert not pixels(handheld).any()
    handheld.wait(500)
    assert np.argwhere(pixels(handheld)[..., 0]).tolist() == [[0, 0], [1, 3]]


PANEL = """
import busdisplay, busio, fourwire, pwmio
{before}
bus = fourwire.FourWire(busio.SPI(board.GP10, board.GP11), command=board.GP8, polarity=1, phase=1)
display = busdisplay.BusDisplay(
    bus, b"", width=240, height=240, backlight_pin=board.GP13, brightness=0.8, auto_refresh=False
)
"""


@pytest.mark.parametrize(
    ("no_pwm", "before", "light"),
    [
        ([], "", 0.8),
        (["GP13"], "", 0),
        ([], "pwmio.PWMOut(board.GP28, variable_frequency=True)", 0),  # it has GP13's timer
        ([], "pwmio.PWMOut(board.GP28, variable_frequency=True).deinit()", 0.8),
        ([], "pwmio.PWMOut(board.GP12, frequency=50_000)", 0.8),
        ([], "pwmio.PWMOut(board.GP14, variable_frequency=True)", 0.8),
    ],
)
def test_a_backlight_without_pwm_is_dark_below_full_brightness(switch_on, no_pwm, before, light):
    handheld = switch_on(PICO)
    handheld.world.facts["no_pwm"] = no_pwm
    program = "print(display.brightness); time.sleep(2); display.brightness = 1"
    run(handheld, PANEL.format(before=before) + program)
    assert (handheld.status()["backlight"], handheld.serial) == (light, "0.8\n")
    handheld.wait(2000)
    assert handheld.status()["backlight"] == 1


@pytest.mark.parametrize(
    ("commands", "shows"),
    [((0x11, 0x29), True), ((0x11,), False), ((0x29,), False), ((0x11, 0x29, 0x10), False)],
)
def test_a_panel_shows_only_when_it_is_awake_and_on(switch_on, commands, shows):
    handheld = switch_on(PICO, draw=True, display_cs="none")
    refit(handheld, order=0xC0, inverted=False)
    program = f"""
bus.send(0x36, bytes([0xC0]))
for command in {commands}:
    bus.send(command, b"")
bus.send(0x2A, bytes([0, 5, 0, 6]))
bus.send(0x2B, bytes([0, 9, 0, 9]))
bus.send(0x2C, bytes([0xF8, 0, 0, 0x1F]))
"""
    run(handheld, PANEL.format(before="") + program)
    assert pixels(handheld)[9, 5:7].tolist() == [[255 * shows, 0, 0], [0, 0, 255 * shows]]
    assert handheld.status()["bus_bytes"] == len(commands) + 17
