"""The play time is up: the clowns yawn, and the curtain falls until a grown-up opens it."""

from micropython import const

from clown.anatomy import DICE
from clown.graphics.motion import WHOLE, animate
from clown.runtime import sound
from clown.runtime.controls import CONFIRM
from clown.runtime.waits import Question, Rest
from clown.stage.figure import Figure
from clown.widgets.plaque import Plaque
from clown.widgets.words import Caption, Words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from clown.graphics.scene import Scene
    from clown.session import Session
    from clown.stage.stage import Stage

_SLEEPERS = const((3, 5))  # These are the pips of the clowns who yawn.
_YAWN = const((0, 1, 2, 2, 2, 1, 0))  # The mouth is so wide, step by step.
_YAWN_STEP_MS = const(160)
_FALL_MS = const(1600)
_BANDS = const(32)  # The curtain falls in so many, each small enough for a frame.
_LULLABY = const("g--e--g--e--f--d--c-----")


async def run(stage: "Stage", session: "Session") -> str:
    await _yawn(stage)
    stage.sound.play(_LULLABY)
    await _lower_curtain(stage.scene, _FALL_MS)
    while not await _is_opened(stage, session):
        stage.clear()
        await _lower_curtain(stage.scene, 1)
    return "title"


async def _yawn(stage: "Stage") -> None:
    scene, figures = stage.scene, []
    for place, pips in enumerate(_SLEEPERS):
        figure = Figure(scene, DICE, scene.stage * (2 * place + 1) // 4, scene.floor)
        figure.dress(DICE.picture(part, pips) for part in range(DICE.parts))
        figures.append(figure)
    await Rest(2 * _YAWN_STEP_MS)
    for figure, pips in zip(figures, _SLEEPERS):
        face, lids = figure.parts[DICE.face], "lids_" + figure.family
        scene.add(lids, figure.x, 0, pips - 1).y = face.y + scene.pack.top(lids, pips - 1)
        mouth = scene.add("yawn", figure.x, face.y + face.tile_height - 1)
        stage.sound.play(sound.TIRED)
        for width in _YAWN:
            scene.repaint(mouth, "yawn", width)
            await Rest(_YAWN_STEP_MS)


async def _lower_curtain(scene: "Scene", ms: int) -> None:
    bands, top = scene.add_group(), scene.pack.height("bunting")

    def draw(progress: int) -> None:
        while len(bands) < progress * _BANDS // WHOLE:
            upper, lower = (top + (scene.floor - top) * (len(bands) + i) // _BANDS for i in (0, 1))
            bands.append(scene.tiled("curtain", 0, upper, scene.stage, lower - upper))

    await animate(scene, ms, draw)
    large = scene.add_group(scene.stage // 2, scene.floor // 2 + scene.tile, scale=2)
    scene.add("moon", 0, 0, 0, large)


async def _is_opened(stage: "Stage", session: "Session") -> bool:
    """Wait for a hold of A and then for the parents' gate. No hand invites a child to try."""
    cog = Plaque(stage.scene, "parents")
    Caption(stage, session.settings, indent=cog.width).show("curtain")
    stage.prompts.offer(cog.sprite, "A")
    await Question((CONFIRM,), lambda _: False, guarded=True)
    from clown.widgets.gate import is_grown_up

    return await is_grown_up(stage, session, Words(session.settings["language"]), "open")
