"""The first screen: pick a game, or go on with the unfinished one."""

from ..graphics.motion import animate
from ..graphics.tween import WHOLE
from ..play import dice_picture
from ..session import Session
from ..variants import NAMES
from ..widgets.figure import Figure
from ..widgets.menu import choose
from ..widgets.stage import Stage

NEEDS = ("stage", "session")
_ARRIVAL_MS = 600


async def run(stage: Stage, session: Session) -> str:
    scene = stage.scene
    if session.play and session.play.game.over:
        session.play = None
    if not len(scene.sprites):  # at power-on it is there already
        scene.add_logo()
    top = scene.sprites[0].y + scene.pack.height("logo")
    _invite_visitor(stage, session)
    others = ["dressing", "parents"] + ["gallery"] * bool(session.gallery)
    if session.play:
        tiles = ["resume", "leave"] + others
        choice = await choose(stage, [tiles[:-3], tiles[-3:]], top, "resume")
    else:
        tiles = NAMES + others
        choice = await choose(stage, [tiles[:3], tiles[3:]], top, session.settings["game"])
    if choice in NAMES:
        session.settings["game"] = choice
        return "players"
    if choice == "leave":
        session.play, session.wants_saving = None, True
        return "title"
    return session.play.name if session.play and choice == "resume" else choice


def _invite_visitor(stage: Stage, session: Session) -> None:
    """A kept clown, or else a stranger, grows up beside the menu once that can be used."""
    scene, gallery, die = stage.scene, session.gallery, session.new_die()
    room, pictures = stage.prompts.top - 1, b""
    if gallery:
        family, pictures = gallery.clown(die.below(len(gallery)))
    if not 0 < sum(scene.pack.height(family + "_wide", each) for each in pictures) <= room:
        family, pictures = (
            "part",
            bytes([dice_picture(part, 1 + die.below(4)) for part in range(8)]),
        )
    visitor = Figure(scene, family + "_wide", scene.panel, room)

    def grow(progress: int) -> None:
        while len(visitor.parts) < (2 * progress - WHOLE) * len(pictures) // WHOLE:
            visitor.add(pictures[len(visitor.parts)])
        if progress == WHOLE:
            stage.life.add_clown(visitor)

    animate(scene, _ARRIVAL_MS, grow)
