"""One large picture with a caption, until A is pressed."""

from ..pictures import GO, TILES
from ..toy import Toy
from .text import add_caption, translate


def show_message(toy: Toy, name: str, tune: str = "") -> None:
    scene = toy.set_stage()
    large = scene.add_group(scene.stage // 2, scene.floor // 2 + scene.tile, scale=2)
    scene.add("tile", TILES.index(name), 0, 0, large)
    add_caption(scene, translate(toy.settings["language"], name))
    toy.sound.play(tune)
    toy.ask(GO)
