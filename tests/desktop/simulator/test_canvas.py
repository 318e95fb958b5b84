"""The canvas sends what the firmware sends, and draws what it and Blinka draw."""

import json
import zlib
from pathlib import Path

import numpy as np
import pytest

from clown_handheld.script.player import Player
from looking import PICO, refit

DATA = Path(__file__).parents[2] / "data"
# What scribble.py made CircuitPython 10.2.1 send, on an emulated RP2040.
RECORDINGS = [json.loads(line) for line in (DATA / "scribble.jsonl").read_text().splitlines()]


@pytest.mark.parametrize("recording", RECORDINGS, ids=lambda recording: recording["rotation"])
def test_random_changes_give_the_firmware_s_bus_bytes_and_pixels(switch_on, recording):
    handheld = switch_on(PICO, draw=True, display_rotation=recording["rotation"])
    refit(handheld, inverted=False)
    choice = "SEED, ROTATION = {seed}, {rotation}".format(**recording)
    program = (DATA / "scribble.py").read_text().replace("SEED, ROTATION = 1, 270", choice)
    handheld.drive.files = {"code.py": program.encode()}
    handheld.wait(4000)
    panel, sent, crc = handheld.canvas.panel, [], 0
    for _ in recording["bus_bytes"]:
        before = panel.bus_bytes
        handheld.press("A")
        handheld.wait(400)
        sent.append(panel.bus_bytes - before)
        crc = zlib.crc32((panel.rgb() >> 3).tobytes(), crc)
    assert sent == recording["bus_bytes"]
    assert crc == recording["pixels_crc"]


def questions(switch_on, game):
    handheld = switch_on(draw=True, game=game, players=3)
    player = Player(handheld)
    status = player.start()
    while not status["over"]:
        status = player.answer(status)
        yield handheld


@pytest.mark.parametrize("game", ["dice", "cards", "speed"])
def test_partial_refreshes_leave_the_screen_as_a_full_one_would_draw_it(switch_on, game):
    for handheld in questions(switch_on, game):
        assert (handheld.canvas.panel.glass == handheld.canvas.drawn_afresh()).all()


@pytest.mark.filterwarnings("ignore")  # Blinka warns that a PC has no pins
def test_blinka_draws_the_same_pixels(switch_on):
    for number, handheld in enumerate(questions(switch_on, "cards")):
        if number % 10 == 0:
            root = handheld.loader.modules["board"].DISPLAY.root_group
            assert (handheld.canvas.drawn_afresh() == drawn_by_blinka(root, 160, 128)).all()
    assert number >= 10


def drawn_by_blinka(root, width, height):
    import busdisplay
    import displayio
    import fourwire

    class NoBus(fourwire.FourWire):
        def __init__(self):
            pass

        reset = __init__

    displayio._stop_background()
    displayio.displays.clear()
    display = busdisplay.BusDisplay(NoBus(), b"", width=width, height=height, auto_refresh=False)
    display.root_group = copy_for_blinka(root)
    rows = [display.fill_row(y, bytearray(2 * width)) for y in range(height)]
    return np.array([np.frombuffer(row, ">u2") for row in rows])


def copy_for_blinka(layer):
    import displayio
    import vectorio

    place = {"x": layer.x, "y": layer.y}
    if hasattr(layer, "append"):
        copy = displayio.Group(scale=layer.twin.scale, **place)
        for member in layer:
            if not member.hidden:
                copy.append(copy_for_blinka(member))
        return copy
    colours = layer.pixel_shader.twin
    palette = displayio.Palette(len(colours.rgb))
    for index, (rgb, clear) in enumerate(zip(colours.rgb, colours.clear, strict=True)):
        palette[index] = rgb
        (palette.make_transparent if clear else palette.make_opaque)(index)
    shape = {"width": layer.width, "height": layer.height, "pixel_shader": palette, **place}
    if hasattr(layer, "color_index"):
        return vectorio.Rectangle(color_index=layer.color_index, **shape)
    bitmap = displayio.Bitmap(layer.bitmap.width, layer.bitmap.height, 256)
    for (y, x), value in np.ndenumerate(layer.bitmap.twin.values()):
        bitmap[x, y] = int(value)
    copy = displayio.TileGrid(
        bitmap, tile_width=layer.tile_width, tile_height=layer.tile_height, **shape
    )
    copy.flip_x, copy.flip_y = layer.flip_x, layer.flip_y
    for cell in range(layer.width * layer.height):
        copy[cell] = layer[cell]
    return copy
