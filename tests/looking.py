"""Helpers for looking at a simulated handheld."""

import numpy as np
from PIL import Image

from clown_handheld.script.player import Player
from clown_handheld.simulator.panel import as_rgb, panel_of

FEATHER = "adafruit_feather_esp32s3_reverse_tft"
CLUE = "clue_nrf52840_express"
PICOSYSTEM = "pimoroni_picosystem"
MACROPAD = "adafruit_macropad_rp2040"
WIO = "seeeduino_wio_terminal"
PICO = "raspberry_pi_pico"
ONE_OF_EACH_SIZE = ("pybadge", FEATHER, PICOSYSTEM)


def pixels(handheld):
    return np.asarray(handheld.screenshot()).astype(int)


def app(handheld):
    """The drive's own objects, for what no button or pixel tells."""
    return handheld.loader.modules["clown.status"].app


def session(handheld):
    return app(handheld).session


def backstage(handheld, name):
    """A module that the drive loads only while a screen needs it."""
    return handheld.loader.load("clown.backstage." + name)


def gallery_of(handheld):
    return backstage(handheld, "gallery").Gallery(session(handheld).entries)


def scene_of(handheld):
    return app(handheld).stage.scene


def picture(handheld, name, index=0):
    """A picture from the board's pack as the panel would show it, and where it is opaque."""
    pack, displayio = scene_of(handheld).pack, handheld.loader.modules["displayio"]
    sprite = displayio.TileGrid(pack.bitmap(name, index), pixel_shader=pack.palette(name, index))
    colours, opaque, _ = sprite.twin.look()
    return as_rgb(colours).astype(int), opaque


def places(handheld, name, index=0, scale=1, mirrored=False):
    """The (middle, foot) of each place where the screen shows that picture whole."""
    screen = pixels(handheld)
    wanted, opaque = (
        each.repeat(scale, 0).repeat(scale, 1)[:, :: -1 if mirrored else 1]
        for each in picture(handheld, name, index)
    )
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
    while not session(handheld).play.game.offered:
        status = player.press("A")
    return status


def as_settings(text):
    """From "KIT=none PLAYERS=3"."""
    return "".join(f"CLOWN_{setting}\n" for setting in text.split()).encode()


def refit(handheld, **facts):
    """Change the display module before power comes on. None takes a pin off it."""
    module = handheld.world.facts["module"] | facts
    handheld.world.facts["module"] = {key: fact for key, fact in module.items() if fact is not None}
    handheld.canvas.panel = panel_of(handheld.world.facts)


def looks_right(handheld):
    """The glass shows what the program drew, upright and in its colours."""
    display = app(handheld).stage.device.display
    drawn = as_rgb(np.rot90(handheld.canvas.drawn_afresh(), display.rotation // 90))
    return drawn.any() and np.array_equal(pixels(handheld), drawn)
