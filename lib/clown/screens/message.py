"""One large picture with a caption, until A is pressed."""

from ..pictures import GO, TILES
from ..toy import Toy
from .text import add_caption, translate

from displayio import Group


def show_message(toy: Toy, name: str, tune: str = "") -> None:
    scene = toy.set_stage()
    large = Group(scale=2, x=scene.stage // 2, y=scene.floor // 2 + scene.tile)
    scene.sprites.append(large)
    scene.add("tile", TILES.index(name), 0, 0, large)
    add_caption(scene, translate(toy.settings["language"], name))
    toy.sound.play(tune)
    toy.ask(GO)
