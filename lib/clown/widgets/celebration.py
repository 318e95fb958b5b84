"""Crowns the winners, and offers a rematch."""

from ..anatomy import DICE
from ..graphics.motion import animate, glide, hop, rise
from ..graphics.scene import place
from ..graphics.tween import WHOLE
from ..runtime import sound
from ..runtime.waits import Rest
from ..session import Session
from ..stage.figure import Figure
from .table import Table

_CONFETTI = 10
_CONFETTI_MS = 1650
_JUMPS = 8  # of the winners, while it falls


async def celebrate(table: Table, session: Session, tops: list[int]) -> bool:
    """`tops` tells for each seat where its crown would sit. True if they want to play again."""
    stage, scene, play = table.stage, table.scene, table.play
    winners = play.game.winners()
    hands = scene.add("icon.clap", scene.panel, stage.prompts.top // 2)
    stage.sound.play(sound.APPLAUSE)
    for podium in table.podiums:
        await hop(scene, podium, max(5 // len(table.podiums), 1))
    scene.remove(hands)
    await Rest()
    for seat in winners:
        await table.light_up(seat)
        crown = scene.add("crown", table.xs[seat], 2)
        y = max(tops[seat] + 2, crown.tile_height)
        await glide(scene, crown, table.xs[seat], y, min(20 * y, 460))
    await Rest()
    if len(winners) == 1:
        y = (stage.prompts.top + scene.tile + scene.icon // 2) // 2
        portrait = scene.add("animal." + play.kinds[winners[0]], scene.panel, y, winners[0])
        scene.add("crown", scene.panel, portrait.y + 4)
    else:
        await table.dim()
        await Rest()
        await table.gags.perform(
            "tie", Figure(scene, DICE, scene.panel, stage.prompts.top * 2 // 3)
        )
    stage.sound.play(sound.FANFARE)
    stage.light(winners[0])
    await _rain_confetti(table, winners)
    table.enliven(winners)
    session.finish()
    return await stage.prompts.ask("again", "home")


async def _rain_confetti(table: Table, winners: list[int]) -> None:
    scene = table.scene
    shower = scene.add_group()
    confetti = [scene.add("confetti", 0, 0, piece % 6, shower) for piece in range(_CONFETTI)]

    def draw(progress: int) -> None:
        for piece, sprite in enumerate(confetti):
            sway = abs((progress // 5 + piece) % 8 - 4) - 2
            fallen = progress * scene.height * (8 + piece * 5 % 7) // (7 * WHOLE)
            x = (2 * piece + 1) * scene.stage // (2 * _CONFETTI)
            place(sprite, x + sway, fallen - piece * 7 % 16)
        jump = rise(progress * _JUMPS % WHOLE, scene.icon // 4 + 1)
        for seat in winners:
            place(table.podiums[seat], table.xs[seat], scene.height - jump)

    await animate(scene, _CONFETTI_MS, draw)
    scene.erase(shower)
    await Rest()
