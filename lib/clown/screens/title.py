"""The first screen: pick a game, or go on with the unfinished one."""

from ..session import Session
from ..variants import NAMES
from ..widgets.figure import Figure, dice_picture
from ..widgets.menu import choose
from ..widgets.stage import Stage

NEEDS = ("stage", "session")


async def run(stage: Stage, session: Session) -> str:
    scene = stage.scene
    if session.play and session.play.game.over:
        session.leave_game()
    if not len(scene.sprites):  # at power-on it is there already
        scene.add_logo()
    top = scene.sprites[0].y + scene.pack.height("logo")
    # A different clown each time, of parts short enough to stand above the prompts.
    die, mascot = session.new_die(), Figure(scene, "part_wide", scene.panel, stage.prompts.top - 1)
    for part in range(8):
        mascot.add(dice_picture(part, 1 + die.below(4)))
    if session.play:
        choice = await choose(stage, [["resume"], ["leave", "dressing", "parents"]], top, "resume")
    else:
        tiles = NAMES + ["dressing", "parents"]
        choice = await choose(stage, [tiles[:3], tiles[3:]], top, session.settings["game"])
    if choice in NAMES:
        session.settings["game"] = choice
        return "players"
    if choice == "leave":
        session.leave_game()
        return "title"
    return session.play.name if session.play and choice == "resume" else choice
