"""The finale's second half: the clowns side by side, against the measuring stick."""

from engine import CardGame

from .. import sound
from ..toy import Toy
from .celebration import celebrate
from .table import Table
from .text import add_label


def run(toy: Toy) -> str:
    play = toy.play
    assert play
    game = play.game
    table = Table(toy, play)
    scene = table.scene
    table.add_figures()
    stick_width = scene.art.size("stick")[0]
    scene.add("stick", 0, scene.stage + stick_width // 2, scene.floor)
    scores = game.scores()
    toy.wait(10)
    for rank, seat in enumerate(sorted(range(game.players), key=lambda seat: scores[seat])):
        figure = table.figures[seat]
        scene.fill("mark", figure.x, figure.top - 1, scene.stage - figure.x, 1)
        add_label(scene, str(scores[seat]), figure.x, max(figure.top - scene.icon // 2, 12), scale=1)
        if isinstance(game, CardGame) and game.complete(seat):  # which beats being taller
            scene.add("star", 0, figure.x, scene.floor + 2)
        toy.sound.play(sound.SCALE[rank] + "-")
        toy.wait(12)
    return celebrate(table, [figure.top for figure in table.figures])
