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
    table = Table(toy, play)
    portrait = add_portrait(table)
    tops = _measure(table)
    table.figures.clear()  # their sprites stay, and the confetti needs the heap
    return celebrate(table, portrait, tops)


def _measure(table: Table) -> list[int]:
    """From the shortest clown to the tallest. Returns where each ends."""
    toy, scene, game = table.toy, table.scene, table.play.game
    scores = game.scores()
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
        toy.between_moves()
        add_score(scene, scores[seat], figure.x, figure.top - headroom)
        if isinstance(game, CardGame) and game.complete(seat):  # which beats being taller
            scene.add("star", 0, figure.x, scene.floor + 2)
        toy.sound.play(sound.SCALE[rank] + "-")
        hop(toy, table.podiums[seat], 8)
    mark.hidden = True  # removing it too would redraw the whole box around them
    if crowded:
        scene.remove(stick)
    return [figure.top for figure in table.figures]
