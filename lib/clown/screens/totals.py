"""A card game of several rounds: the totals as bars, between rounds and at the end."""

from micropython import const

from clown.backstage.gallery import keep_clowns
from clown.runtime import sound
from clown.runtime.waits import BLINK_MS, Rest
from clown.widgets.celebration import crown_winners, has_tie_gag, offer_more, write_score
from clown.widgets.table import Table
from clown.widgets.text import LETTER_HEIGHT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from clown.session import Session
    from clown.stage.stage import Stage
    from engine.cards import CardGame

_STARS_IN_A_ROW = const(3)
_LOOK_MS = const(460)


async def run(stage: "Stage", session: "Session") -> str:
    table = Table(stage, session)
    keep_clowns(session, table.play)
    game: CardGame = table.play.game  # type: ignore[assignment]
    if not game.over:
        _count_rounds(table, game.round + 1, game.rounds)
    await Rest()
    if has_tie_gag(table):
        table.load_gags()
    tops = []
    for seat in range(game.players):
        tops.append(_raise_bar(table, seat))
        write_score(table, seat, tops[seat])
        stage.sound.play(sound.ANIMALS[table.animals[seat]])
        await Rest(2 * BLINK_MS if table.is_crowded else _LOOK_MS)
    if game.over:
        await crown_winners(table, tops)
        return await offer_more(table, session)
    await stage.prompts.ask("go")
    game.apply(True)
    return table.play.name


def _count_rounds(table: Table, played: int, rounds: int) -> None:
    """Show a star for each round, and light those that have been played."""
    scene = table.scene
    pitch = scene.pack.width("star") + 1
    for number in range(rounds):
        row, column = divmod(number, _STARS_IN_A_ROW)
        x = scene.panel + (column - _STARS_IN_A_ROW // 2) * pitch
        scene.add("star" if number < played else "star.unlit", x, (row + 1) * pitch)


def _raise_bar(table: Table, seat: int) -> int:
    """Show a seat's total as a bar, and return the y of its top."""
    scene, scores = table.scene, table.play.game.scores()
    width, band = scene.pack.width("bar"), scene.pack.height("bar")
    # The longest bar leaves room for a crown and a score.
    longest = scene.floor - scene.pack.height("crown") - LETTER_HEIGHT * scene.text_scale
    height = longest // band * scores[seat] // max(*scores, 1) * band
    top = scene.floor - height
    if height:
        left = table.xs[seat] - width // 2
        scene.sprites.append(scene.tiled("bar", left, top, width, height, table.animals[seat]))
    return top
