"""A few pictures, of which the cursor picks one."""

from .. import sound
from ..controls import CONFIRM, PAUSE
from ..pictures import GO, HOLD, TILES
from ..scene import foot, middle, place
from ..toy import Toy
from .text import add_caption, translate

STEPS = {"RIGHT": 1, "DOWN": 1, "LEFT": -1, "UP": -1}
_GUARDED = ("parents", "leave")


def choose(toy: Toy, rows: list[list[str]], top: int, chosen: str) -> str:
    """Lays out rows of tiles between `top` and the floor, and names the one picked."""
    scene = toy.scene
    names, tiles = [], []
    pitch = (scene.floor - top) // len(rows)
    for row, row_names in enumerate(rows):
        y = top + pitch * row + (pitch + scene.tile) // 2
        for column, name in enumerate(row_names):
            x = scene.stage // 2 + scene.stage * (2 * column + 1 - len(row_names)) // 6
            names.append(name)
            tiles.append(scene.add("tile", TILES.index(name), x, y))
    cursor = scene.add("cursor", 0, 0, 0)
    caption = add_caption(scene)
    index = names.index(chosen)
    while True:
        name = names[index]
        place(cursor, middle(tiles[index]), foot(tiles[index]) + 2)
        caption.text = translate(toy.settings["language"], name)
        guarded = toy.controls.guarded = name in _GUARDED
        action = toy.browse(HOLD if guarded else GO)
        if action == (CONFIRM if guarded else "A"):
            return name
        if action in (PAUSE, "B") and "resume" in names:
            return "resume"
        if action in STEPS:
            toy.sound.play(sound.TICK)
            index = (index + STEPS[action]) % len(names)
