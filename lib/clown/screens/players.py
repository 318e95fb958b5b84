"""Who plays: flip through the usual line-ups."""

from ..runtime import sound
from ..runtime.controls import CONFIRM
from ..session import Session
from ..stage.stage import Stage
from ..variants import EAGER, PERSON, SEATS, VARIANTS
from ..widgets.cursor import Cursor
from ..widgets.menu import STEPS
from ..widgets.seating import Seating
from ..widgets.words import Caption

_WITH_ROBOT = [PERSON, EAGER]
_DOORS = ("robots", "leave")  # the choices after the line-ups


async def run(stage: Stage, session: Session) -> str:
    scene, game = stage.scene, session.settings["game"]
    variant = VARIANTS[game]
    can_go_on = session.is_unfinished(game)
    doors = _DOORS + (("resume",) if can_go_on else ())
    line_ups = [[PERSON] * count for count in range(variant.fewest, SEATS + 1)]
    line_ups.insert(2 - variant.fewest, _WITH_ROBOT)
    usual = session.usual_kinds()
    if usual not in line_ups:
        line_ups.append(usual)
    index = len(line_ups) + len(_DOORS) if can_go_on else line_ups.index(usual)
    seating, shown = Seating(scene), game
    picture = scene.add("tile." + shown, scene.panel, (stage.prompts.top + scene.tile) // 2)
    cursor, caption = Cursor(scene), Caption(stage, session.settings)
    while True:
        kinds = line_ups[index] if index < len(line_ups) else []
        door = "" if kinds else doors[index - len(line_ups)]
        seating.show(kinds)
        if shown != (door or game):
            shown = door or game
            scene.repaint(picture, "tile." + shown)
        cursor.point_at(picture if door else None)
        caption.show(_caption(kinds, door), len(kinds))
        one_more = index + 1 < len(line_ups) and len(line_ups[index + 1]) > len(kinds)
        action = await stage.prompts.browse(
            "hold" if kinds and can_go_on else "go", "RIGHT", "more" if one_more else "next"
        )
        if action == "B" or (action == "A" and door == "leave"):
            return "title"
        if action == "A" and door == "resume":
            return session.go_on(game)
        if action in ("A", CONFIRM):
            return door or session.start(kinds)
        if action in STEPS:
            index = (index + STEPS[action]) % (len(line_ups) + len(doors))
            stage.sound.play(sound.SCALE[index % len(sound.SCALE)])


def _caption(kinds: list[str], door: str) -> str:
    if door:
        return "back" if door == "leave" else door
    if kinds == _WITH_ROBOT:
        return "with_robot"
    return "alone" if len(kinds) == 1 else "players"
