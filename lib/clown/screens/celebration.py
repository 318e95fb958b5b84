"""Crowns the winners, and offers a rematch."""

from .. import sound
from ..pictures import AGAIN, CLAP, NO, SEAT_COLOURS, animal_picture
from ..scene import place
from .motion import glide, hop
from .table import Table

_CONFETTI = 12
_CONFETTI_FRAMES = 50


def celebrate(table: Table, tops: list[int]) -> str:
    """`tops` tells for each seat where its crown would sit. Returns the next screen."""
    toy, scene, play = table.toy, table.scene, table.play
    winners = play.game.winners()
    hands = scene.add("icon", CLAP, scene.panel, toy.prompts.top // 2)
    toy.sound.play(sound.APPLAUSE)
    for podium in table.podiums:
        hop(toy, podium, 30 // len(table.podiums))
    scene.remove(hands)
    for seat in winners:
        table.call_on(seat)
        crown = scene.add("crown", 0, table.xs[seat], 0)
        glide(toy, crown, 0, max(tops[seat] + 2, crown.tile_height), 14)
    if len(winners) == 1:
        y = (toy.prompts.top + scene.tile + crown.tile_height) // 2
        animal = scene.add("animal", animal_picture(winners[0], play.kinds[winners[0]]), scene.panel, y)
        scene.add("crown", 0, scene.panel, animal.y + 4)
    else:
        table.dim()
    toy.sound.play(sound.FANFARE)
    _rain_confetti(table, winners)
    return toy.start(play.name, play.kinds) if toy.ask(AGAIN, NO) else "title"


def _rain_confetti(table: Table, winners: list[int]) -> None:
    toy, scene = table.toy, table.scene
    toy.power.light(SEAT_COLOURS[winners[0]])
    confetti = [scene.add("confetti", piece % 6, 0, 0) for piece in range(_CONFETTI)]
    for step in toy.frames(_CONFETTI_FRAMES):
        for piece, sprite in enumerate(confetti):
            x = (2 * piece + 1) * scene.stage // (2 * _CONFETTI) + abs((step + piece) % 8 - 4) - 2
            fallen = step * scene.height * (8 + piece * 5 % 7) // (7 * _CONFETTI_FRAMES)
            place(sprite, x, fallen - piece * 7 % 16)
        for seat in winners:
            place(table.podiums[seat], table.xs[seat], scene.height - min(step % 10, -step % 10))
    for sprite in confetti:
        sprite.hidden = True
