"""Helpers for looking at a simulated handheld."""

import numpy as np
from PIL import Image

from clown_handheld.simulator.player import Player

FEATHER = "adafruit_feather_esp32s3_reverse_tft"
CLUE = "clue_nrf52840_express"
PICOSYSTEM = "pimoroni_picosystem"
PICO = "raspberry_pi_pico"
ONE_OF_EACH_SIZE = ("pybadge", FEATHER, PICOSYSTEM)


def pixels(handheld):
    return np.asarray(handheld.screenshot()).astype(int)


def toy(handheld):
    """The drive's own main object, for what no button or pixel tells."""
    return handheld.loader.modules["clown.status"].toy


def picture(handheld, family, index):
    """A picture from the board's pack as the panel would show it, and where it is opaque."""
    sprite = toy(handheld).scene.art.sprite(family, index).twin
    bitmap, palette = sprite.bitmap, sprite.pixel_shader
    rows = [sprite[y] for y in range(sprite.height)] if sprite.height > 1 else range(bitmap.height)
    values = np.array([[bitmap[x, y] for x in range(bitmap.width)] for y in rows])
    colours = np.array([[colour >> 19, colour >> 10 & 63, colour >> 3 & 31] for colour in palette])
    return (colours * 255 // [31, 63, 31])[values], values > 0


def places(handheld, family, index):
    """The (middle, foot) of each place where the screen shows that picture whole."""
    screen = pixels(handheld)
    wanted, opaque = picture(handheld, family, index)
    height, width = opaque.shape
    rows, columns = screen.shape[0] - height + 1, screen.shape[1] - width + 1
    ys, xs = np.indices((rows, columns)).reshape(2, -1)
    for y, x in np.argwhere(opaque):
        matching = (screen[ys + y, xs + x] == wanted[y, x]).all(axis=1)
        ys, xs = ys[matching], xs[matching]
        if not len(ys):
            break
    return [(int(x) + width // 2, int(y) + height) for y, x in zip(ys, xs, strict=True)]


def film(handheld):
    """A list that fills with (milliseconds, frame) as the panel changes."""
    frames = []

    def note(_refresh):
        frames.append((handheld.world.now // 1000, Image.fromarray(handheld.canvas.panel.rgb())))

    handheld.canvas.on_refresh = note
    return frames


def until_steal(handheld):
    """Rolls until a steal is offered."""
    player = Player(handheld)
    status = player.start()
    while not toy(handheld).play.game.offered:
        status = player.press("A")
    return status
