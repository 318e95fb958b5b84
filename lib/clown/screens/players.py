"""Who plays: flip through the usual line-ups."""

from .. import variants
from ..play import EAGER, PERSON, SEATS
from ..runtime import heap, sound
from ..session import Session
from ..widgets.cursor import Cursor
from ..widgets.menu import STEPS
from ..widgets.seating import Seating
from ..widgets.stage import Stage

NEEDS = ("stage", "session")
_WITH_ROBOT = [PERSON, EAGER]
_DOORS = ("robots", "leave")  # the choices after the line-ups


async def run(stage: Stage, session: Session) -> str:
    scene, variant = stage.scene, variants.named(session.settings["game"])
    line_ups = [[PERSON] * count for count in range(variant.fewest, SEATS + 1)]
    line_ups.insert(2 - variant.fewest, _WITH_ROBOT)
    usual = session.usual_kinds()
    if usual not in line_ups:
        line_ups.append(usual)
    index = line_ups.index(usual)
    seating, shown = Seating(scene), variant.name
    picture = scene.add("tile." + shown, scene.panel, (stage.prompts.top + scene.tile) // 2)
    cursor, caption = Cursor(scene), stage.add_caption()
    heap.expect(variant.name)
    while True:
        kinds = line_ups[index] if index < len(line_ups) else []
        door = "" if kinds else _DOORS[index - len(line_ups)]
        seating.show(kinds)
        if shown != (door or variant.name):
            shown = door or variant.name
            scene.repaint(picture, "tile." + shown)
        cursor.point_at(picture if door else None)
        caption.show(stage.words.translate(_caption(kinds, door), len(kinds)))
        one_more = index + 1 < len(line_ups) and len(line_ups[index + 1]) > len(kinds)
        action = await stage.prompts.browse("go", "RIGHT", "more" if one_more else "next")
        if action == "B" or (action == "A" and door == "leave"):
            return "title"
        if action == "A":
            return door or session.start(kinds)
        if action in STEPS:
            index = (index + STEPS[action]) % (len(line_ups) + len(_DOORS))
            stage.sound.play(sound.SCALE[index % len(sound.SCALE)])


def _caption(kinds: list[str], door: str) -> str:
    if door:
        return "back" if door == "leave" else door
    if kinds == _WITH_ROBOT:
        return "with_robot"
    return "alone" if len(kinds) == 1 else "players"
