"""Seat by seat: a child, an eager robot, a clever robot or nobody."""

from ..runtime import sound
from ..runtime.controls import CONFIRM, PAUSE
from ..session import Session
from ..stage.stage import Stage
from ..variants import KINDS, PERSON, SEATS, VARIANTS
from ..widgets.cursor import Cursor
from ..widgets.menu import STEPS
from ..widgets.seating import EMPTY, Seating
from ..widgets.words import Caption


async def run(stage: Stage, session: Session) -> str:
    scene, kinds = stage.scene, session.usual_kinds()
    seating = Seating(scene)
    go = scene.add("tile.resume", scene.panel, (stage.prompts.top + scene.tile) // 2)
    cursor, caption = Cursor(scene), Caption(stage, session.settings)
    index = 0
    on_go = "hold" if session.is_unfinished(session.settings["game"]) else "go"
    while True:
        seating.show(kinds)
        # The cursor visits the taken seats, the first empty one, and then "go".
        stops = seating.sprites[: min(len(kinds) + 1, SEATS)] + [go]
        stop = stops[index]
        cursor.point_at(stop)
        caption.show("go" if stop is go else (kinds + [EMPTY])[index])
        action = await stage.prompts.browse(on_go if stop is go else "flip")
        if action in ("B", PAUSE):  # with no arrows, B is "next", and a long hold leads back
            return "players"
        if action in ("A", CONFIRM) and stop is go:
            return session.start(kinds)
        if action == "A":
            stage.sound.play(sound.ANIMALS[index])
            _flip(kinds, index, VARIANTS[session.settings["game"]].fewest)
        elif action in STEPS:
            stage.sound.play(sound.TICK)
            index = (index + STEPS[action]) % len(stops)


def _flip(kinds: list[str], seat: int, fewest: int) -> None:
    if seat == len(kinds):
        kinds.append(PERSON)
    elif kinds[seat] == KINDS[-1] and fewest <= seat == len(kinds) - 1:
        kinds.pop()  # only the last seat can be emptied, so there are no gaps
    else:
        kinds[seat] = KINDS[(KINDS.index(kinds[seat]) + 1) % len(KINDS)]
