"""The finale's second half: the clowns side by side, against the measuring stick."""

from engine import CardGame

from .. import sound
from ..toy import Toy
from .celebration import add_portrait, celebrate
from .scores import add_score
from .table import Table


def run(toy: Toy) -> str:
    play = toy.play
    assert play
    game = play.game
    table = Table(toy, play)
    scene = table.scene
    portrait = add_portrait(table)
    scene.add("stick", 0, scene.stage - scene.art.size("stick")[0] // 2, scene.floor)
    table.add_figures()
    scores = game.scores()
    toy.wait(10)
    for rank, seat in enumerate(sorted(range(game.players), key=lambda seat: scores[seat])):
        figure = table.figures[seat]
        scene.fill("mark", figure.x, figure.top - 1, scene.stage - figure.x, 1)
        add_score(scene, scores[seat], figure.x, figure.top - scene.icon // 2)
        if isinstance(game, CardGame) and game.complete(seat):  # which beats being taller
            scene.add("star", 0, figure.x, scene.floor + 2)
        toy.sound.play(sound.SCALE[rank] + "-")
        toy.wait(12)
        toy.between_moves()
    return celebrate(table, portrait, [figure.top for figure in table.figures])
