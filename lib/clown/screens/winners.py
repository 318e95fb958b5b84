"""The finale's second half: the clowns side by side, against the measuring stick."""

from engine.cards import CardGame

from ..graphics.motion import glide, hop
from ..graphics.scene import foot, middle
from ..graphics.text import Text
from ..runtime import sound
from ..runtime.waits import Rest
from ..session import Session
from ..stage.stage import Stage
from ..widgets.celebration import celebrate
from ..widgets.table import Table

SHOWS_GAME = True


async def run(stage: Stage, session: Session) -> str:
    play = session.play
    assert play
    table = Table(stage, session)
    await _measure(table)
    again = await celebrate(table, session, [figure.top for figure in table.figures])
    return session.start(play.kinds) if again else "title"


async def _measure(table: Table) -> None:
    """From the shortest clown to the tallest."""
    scene, game = table.scene, table.play.game
    scores = game.scores()
    # With no room on the stage, the stick borrows the panel until the winner needs that.
    width = scene.pack.width("stick")
    crowded = table.column - scene.pack.width("blank_" + table.build) < 2 * width
    stick = scene.add("stick", scene.stage + (width if crowded else -width) // 2, scene.floor)
    mark = scene.tiled("mark", 0, scene.floor, scene.stage, 1)
    scene.sprites.append(mark)
    table.add_figures()
    await Rest(330)
    for rank, seat in enumerate(sorted(range(game.players), key=lambda seat: (scores[seat], seat))):
        figure = table.figures[seat]
        if rise := foot(mark) - figure.top:
            await glide(scene, mark, middle(mark), figure.top, min(20 * abs(rise), 260))
        await Rest()
        headroom = scene.pack.height("crown") - 2 if seat in game.winners() else 0
        y = figure.top - headroom
        if y < scene.pack.number("roof"):
            y = scene.floor
        ink, paper = scene.pack.number("ink"), scene.pack.number("paper")
        Text(scene, figure.x, y, ink, paper=paper).show(str(scores[seat]))
        if isinstance(game, CardGame) and game.complete(seat):  # which beats being taller
            scene.add("star", figure.x, scene.floor + 2)
        table.stage.sound.play(sound.SCALE[rank] + "-")
        await hop(scene, table.podiums[seat])
        await Rest()
    mark.hidden = True  # removing it too would redraw the whole box around them
    if crowded:
        scene.remove(stick)
