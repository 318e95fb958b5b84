"""The finale's second half: the clowns side by side, against the measuring stick."""

from engine import CardGame

from .. import sound
from ..scene import foot
from ..toy import Toy
from .celebration import add_portrait, celebrate
from .motion import glide, hop
from .plain_print import add_score
from .table import Table


def run(toy: Toy) -> str:
    play = toy.play
    assert play
    game, scores = play.game, play.game.scores()
    table = Table(toy, play)
    scene = table.scene
    portrait = add_portrait(table)
    # With no room on the stage, the stick borrows the panel until the winner needs that.
    width = scene.art.size("stick")[0]
    crowded = table.column - scene.art.size("beam" + table.build)[0] < 2 * width
    stick = scene.add("stick", 0, scene.stage + (width if crowded else -width) // 2, scene.floor)
    mark = scene.fill("mark", 0, scene.floor, scene.stage, 1)
    table.add_figures()
    toy.wait(10)
    crown = scene.art.size("crown")[1]
    for rank, seat in enumerate(sorted(range(game.players), key=lambda seat: scores[seat])):
        figure = table.figures[seat]
        glide(toy, mark, 0, figure.top - foot(mark), 8)
        headroom = crown - 2 if seat in game.winners() else 0
        add_score(scene, scores[seat], figure.x, figure.top - headroom)
        if isinstance(game, CardGame) and game.complete(seat):  # which beats being taller
            scene.add("star", 0, figure.x, scene.floor + 2)
        toy.sound.play(sound.SCALE[rank] + "-")
        hop(toy, table.podiums[seat], 8)
        toy.between_moves()
    stick.hidden, mark.hidden = crowded, True
    return celebrate(table, portrait, [figure.top for figure in table.figures])
