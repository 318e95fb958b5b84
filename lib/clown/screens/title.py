"""The first screen: pick a game, or go on with the unfinished one."""

from ..graphics.motion import animate
from ..graphics.scene import LOGO_LETTERS
from ..graphics.tween import WHOLE
from ..play import dice_picture
from ..runtime import heap
from ..session import Session
from ..variants import NAMES
from ..widgets.figure import Figure
from ..widgets.menu import choose
from ..widgets.stage import Stage

NEEDS = ("stage", "session")
_ARRIVAL_MS, _STEPS = 640, 18  # a pause, then a step for each letter and each part


async def run(stage: Stage, session: Session) -> str:
    if session.play and session.play.game.over:
        session.play = None
    _decorate(stage, session)
    top = stage.scene.logo_foot
    others = ["dressing", "parents"] + ["gallery"] * bool(session.gallery)
    if session.play:
        if heap.COMPILED:  # compiling it would hold up this screen for half a second
            heap.expect(session.play.name)
        tiles = ["resume", "leave"] + others
        choice = await choose(stage, [tiles[:-3], tiles[-3:]], top, "resume")
    else:
        tiles = NAMES + others
        choice = await choose(stage, [tiles[:3], tiles[3:]], top, session.settings["game"])
    if choice in NAMES:
        session.settings["game"] = choice
        return "players"
    if choice == "leave":
        session.leave_game()
        return "title"
    return session.play.name if session.play and choice == "resume" else choice


def _decorate(stage: Stage, session: Session) -> None:
    """Once the menu can be used, the logo is spelled, and a kept clown or a stranger grows up."""
    scene, gallery, die = stage.scene, session.gallery, session.new_die()
    room, pictures = stage.prompts.top - 1, b""
    if gallery:
        family, pictures = gallery.clown(die.below(len(gallery)))
    if not 0 < sum(scene.pack.height(family + "_wide", each) for each in pictures) <= room:
        family, most = "dice", scene.pack.number("visitor_pips")
        pictures = bytes([dice_picture(part, 1 + die.below(most)) for part in range(8)])
    visitor = Figure(scene, family + "_wide", scene.panel, room)

    def grow(progress: int) -> None:
        step = progress * _STEPS // WHOLE - _STEPS + len(pictures)  # of the parts, which come last
        scene.spell_logo(min(step + LOGO_LETTERS, LOGO_LETTERS))
        while len(visitor.parts) < step:
            visitor.add(pictures[len(visitor.parts)])
        if progress == WHOLE:
            stage.life.add_clown(visitor)

    animate(scene, _ARRIVAL_MS, grow)
