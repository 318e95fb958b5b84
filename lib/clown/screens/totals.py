"""A card game of several rounds: the totals as bars, between rounds and at the end."""

from engine import CardGame

from .. import sound
from ..pictures import GO
from ..toy import Toy
from .celebration import add_portrait, celebrate
from .plain_print import add_score
from .table import Table


def run(toy: Toy) -> str:
    play = toy.play
    assert play and isinstance(play.game, CardGame)
    game = play.game
    table = Table(toy, play)
    scene = table.scene
    portrait = add_portrait(table)
    star = scene.art.size("star")[0] + 1
    for round_ in range(game.rounds):
        x, y = scene.panel + (round_ % 3 - 1) * star, (round_ // 3 + 1) * star
        scene.add("star", int(round_ > game.round), x, y)
    tops = [_raise_bar(table, seat) for seat in range(game.players)]
    if game.over:
        return celebrate(table, portrait, tops)
    toy.ask(GO)
    game.apply(True)
    return play.name


def _raise_bar(table: Table, seat: int) -> int:
    """Returns where it ends."""
    toy, scene, scores = table.toy, table.scene, table.play.game.scores()
    width, band = scene.art.size("bar")
    bands = (scene.floor - 2 * scene.icon) // band * scores[seat] // max(*scores, 1)
    top = scene.floor - bands * band
    if bands:
        scene.fill("bar", table.xs[seat] - width // 2, top, width, bands * band, seat)
    add_score(scene, scores[seat], table.xs[seat], top - scene.icon // 2)
    toy.wait(1)
    toy.sound.play(sound.ANIMALS[seat])
    toy.wait(14)
    return top
