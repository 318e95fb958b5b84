"""A card game of several rounds: the totals as bars, between rounds and at the end."""

from engine.cards import CardGame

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
    assert isinstance(play.game, CardGame)
    scene, game, table = stage.scene, play.game, Table(stage, session)
    star = scene.pack.width("star") + 1
    crowded = game.over and stage.prompts.top - scene.tile < 3 * star  # by the winner's portrait
    for round_ in range(0 if crowded else game.rounds):
        x, y = scene.panel + (round_ % 3 - 1) * star, (round_ // 3 + 1) * star
        scene.add("star.unlit" if round_ > game.round else "star", x, y)
    await Rest()
    tops = []
    for seat in range(game.players):
        tops.append(_raise_bar(table, seat))
        stage.sound.play(sound.ANIMALS[seat])
        await Rest(460)
    if game.over:
        return session.start(play.kinds) if await celebrate(table, session, tops) else "title"
    await stage.prompts.ask("go")
    game.apply(True)
    return play.name


def _raise_bar(table: Table, seat: int) -> int:
    """Returns where it ends."""
    scene, scores, x = table.scene, table.play.game.scores(), table.xs[seat]
    width, band = scene.pack.width("bar"), scene.pack.height("bar")
    bands = (scene.floor - 2 * scene.icon) // band * scores[seat] // max(*scores, 1)
    top = scene.floor - bands * band
    if bands:
        scene.sprites.append(scene.tiled("bar", x - width // 2, top, width, bands * band, seat))
    Text(scene, x, top - scene.icon // 2, longest=3, paper=scene.pack.number("paper")).show(
        str(scores[seat])
    )
    return top
