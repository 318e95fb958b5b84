"""Crowns the winners, and offers a rematch."""

from displayio import TileGrid

from .. import sound
from ..pictures import AGAIN, CLAP, HOME, SEAT_COLOURS, animal_picture
from ..scene import place
from .motion import glide, hop
from .table import Table

_CONFETTI = 10
_CONFETTI_FRAMES = 50


def add_portrait(table: Table) -> TileGrid | None:
    """Of a sole winner, hidden. It is large, so it is made while the heap is in one piece."""
    scene, winners = table.scene, table.play.game.winners()
    if len(winners) != 1:
        return None
    picture = animal_picture(winners[0], table.play.kinds[winners[0]])
    y = (table.toy.prompts.top + scene.tile + scene.icon // 2) // 2
    portrait = scene.add("animal", picture, scene.panel, y)
    portrait.hidden = True
    return portrait


def celebrate(table: Table, portrait: TileGrid | None, tops: list[int]) -> str:
    """`tops` tells for each seat where its crown would sit. Returns the next screen."""
    toy, scene, play = table.toy, table.scene, table.play
    winners = play.game.winners()
    hands = scene.add("icon", CLAP, scene.panel, toy.prompts.top // 2)
    toy.sound.play(sound.APPLAUSE)
    for podium in table.podiums:
        hop(toy, podium, 30 // len(table.podiums))
    scene.remove(hands)
    toy.between_moves()
    crown = scene.add("crown", 0, 0, 0)  # out of sight, to be copied
    for seat in winners:
        table.call_on(seat)
        falling = scene.add_copy(crown, table.xs[seat], 0)
        glide(toy, falling, 0, max(tops[seat] + 2, crown.tile_height), 14)
    if portrait:
        portrait.hidden = False
        scene.add_copy(crown, scene.panel, portrait.y + 4)
    else:
        table.dim()
    toy.sound.play(sound.FANFARE)
    _rain_confetti(table, winners)
    return toy.start(play.name, play.kinds) if toy.ask(AGAIN, HOME) else "title"


def _rain_confetti(table: Table, winners: list[int]) -> None:
    toy, scene = table.toy, table.scene
    toy.power.light(SEAT_COLOURS[winners[0]])
    toy.tidy()
    shower = scene.add_group()
    confetti = [scene.add("confetti", piece, 0, 0, shower) for piece in range(6)]
    confetti += [scene.add_copy(sprite, 0, 0, shower) for sprite in confetti[: _CONFETTI - 6]]
    for step in toy.frames(_CONFETTI_FRAMES):
        for piece, sprite in enumerate(confetti):
            x = (2 * piece + 1) * scene.stage // (2 * _CONFETTI) + abs((step + piece) % 8 - 4) - 2
            fallen = step * scene.height * (8 + piece * 5 % 7) // (7 * _CONFETTI_FRAMES)
            place(sprite, x, fallen - piece * 7 % 16)
        for seat in winners:
            place(table.podiums[seat], table.xs[seat], scene.height - min(step % 10, -step % 10))
    shower.hidden = True
