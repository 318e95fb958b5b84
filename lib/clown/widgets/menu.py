"""A few pictures, of which the cursor picks one."""

from ..runtime import sound
from ..runtime.controls import CONFIRM, PAUSE
from .cursor import Cursor
from .stage import Stage

STEPS = {"RIGHT": 1, "DOWN": 1, "LEFT": -1, "UP": -1}
_GUARDED = ("parents", "leave")


async def choose(stage: Stage, rows: list[list[str]], top: int, chosen: str) -> str:
    """Lays out rows of tiles between `top` and the floor, and names the one picked."""
    scene = stage.scene
    names, tiles = [], []
    pitch = (scene.floor - top) // len(rows)
    for row, row_names in enumerate(rows):
        y = top + pitch * row + (pitch + scene.tile) // 2
        for column, name in enumerate(row_names):
            x = scene.stage // 2 + scene.stage * (2 * column + 1 - len(row_names)) // 6
            names.append(name)
            tiles.append(scene.add("tile." + name, x, y))
    cursor, caption = Cursor(scene), stage.add_caption()
    index = names.index(chosen)
    while True:
        name = names[index]
        cursor.point_at(tiles[index])
        caption.show(stage.words.translate(name))
        action = await stage.prompts.browse("hold" if name in _GUARDED else "go")
        if action == (CONFIRM if name in _GUARDED else "A"):
            return name
        if action in (PAUSE, "B") and "resume" in names:
            return "resume"
        if action in STEPS:
            stage.sound.play(sound.TICK)
            index = (index + STEPS[action]) % len(names)
