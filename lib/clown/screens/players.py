"""Who plays: flip through the usual line-ups."""

from .. import sound
from ..pictures import GO, MORE, NEXT, TILES
from ..play import EAGER, PERSON
from ..scene import place
from ..toy import Toy
from .menu import STEPS
from .seating import Seating, remember, remembered
from .text import add_caption, translate

_WITH_ROBOT = [PERSON, EAGER]
_DOORS = ("robots", "leave")  # the choices after the line-ups


def run(toy: Toy) -> str:
    scene, settings = toy.set_stage(), toy.settings
    fewest = 2 if settings["game"] == "dice" else 1
    line_ups = [[PERSON] * count for count in range(fewest, 7)]
    line_ups.insert(2 - fewest, _WITH_ROBOT)
    usual = remembered(settings)
    if len(usual) < fewest:
        usual.append(EAGER)
    if usual not in line_ups:
        line_ups.append(usual)
    index = line_ups.index(usual)
    seating = Seating(scene)
    picture = scene.add("tile", 0, scene.panel, (toy.prompts.top + scene.tile) // 2)
    cursor = scene.add("cursor", 0, 0, 0)
    place(cursor, scene.panel, picture.y + scene.tile + 2)
    caption = add_caption(scene)
    while True:
        kinds = line_ups[index] if index < len(line_ups) else []
        door = "" if kinds else _DOORS[index - len(line_ups)]
        seating.show(kinds)
        toy.wait(1)  # six new faces are enough for one frame
        scene.repaint(picture, "tile", TILES.index(door or settings["game"]))
        cursor.hidden = not door
        caption.text = translate(settings["language"], _caption(kinds, door), len(kinds))
        one_more = index + 1 < len(line_ups) and len(line_ups[index + 1]) > len(kinds)
        action = toy.browse(GO, "RIGHT", MORE if one_more else NEXT)
        if action == "B" or (action == "A" and door == "leave"):
            return "title"
        if action == "A" and door:
            return door
        if action == "A":
            remember(settings, kinds)
            return toy.start(settings["game"], kinds)
        if action in STEPS:
            index = (index + STEPS[action]) % (len(line_ups) + len(_DOORS))
            toy.sound.play(sound.SCALE[index % len(sound.SCALE)])


def _caption(kinds: list[str], door: str) -> str:
    if door:
        return "back" if door == "leave" else door
    if kinds == _WITH_ROBOT:
        return "with_robot"
    return "alone" if len(kinds) == 1 else "players"
