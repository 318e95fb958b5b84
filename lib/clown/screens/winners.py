"""The finale's second half: the clowns side by side, against the measuring stick."""

from micropython import const

from clown.graphics.motion import HOP_MS, glide
from clown.graphics.scene import middle
from clown.runtime import sound
from clown.runtime.waits import BLINK_MS, Rest
from clown.stage.figure import stack_height
from clown.widgets.celebration import crown_winners, has_tie_gag, lift, offer_more, write_score
from clown.widgets.table import Table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from clown.session import Session
    from clown.stage.stage import Stage

_LOOK_MS = const(450)


async def run(stage: "Stage", session: "Session") -> str:
    table = Table(stage, session)
    await _measure(table)
    play, winners = table.play, table.play.game.winners()
    tops = [figure.top for figure in table.figures]
    # A finished clown beats a taller unfinished one, and has to look it.
    tallest = min(tops)
    for seat in winners:
        if tops[seat] > tallest:
            tops[seat] = await _put_on_pedestal(table, seat, tallest)
        if len(play.game.figures[seat]) <= play.anatomy.face:
            tops[seat] = _lend_head(table, seat)
        write_score(table, seat, tops[seat])
    await crown_winners(table, tops)
    return await offer_more(table, session)


async def _measure(table: Table) -> None:
    """Bring the clowns on, from the shortest to the tallest, and write the scores of the beaten."""
    scene, play = table.scene, table.play
    scores, winners = play.game.scores(), play.game.winners()
    # With no room on the stage, the stick borrows the panel until the winner needs that.
    width = scene.pack.width("stick")
    in_panel = table.column - table.clown_width < 2 * width
    stick = scene.add("stick", scene.stage + (width if in_panel else -width) // 2, scene.floor)
    mark = scene.tiled("mark", 0, scene.floor, scene.stage, 1)
    scene.sprites.append(mark)
    await Rest()
    if has_tie_gag(table):
        table.load_gags()
    table.add_empty_figures()
    for rank, seat in enumerate(sorted(range(len(scores)), key=lambda seat: (scores[seat], seat))):
        top = scene.floor - stack_height(scene, table.family, play.pictures(seat))
        glide(scene, mark, middle(mark), top, HOP_MS)
        table.stage.sound.play(sound.SCALE[rank] + "-")
        await table.spring_up(seat)
        # An unfinished clown that a finished one has beaten was not in the running.
        in_the_running = play.is_finished(seat) or not play.is_finished(winners[0])
        if in_the_running and seat not in winners:
            write_score(table, seat, top)
        await Rest(BLINK_MS if table.is_crowded else _LOOK_MS)
    mark.hidden = True  # Removing it too would redraw the whole box around it and the stick.
    if in_panel:
        scene.remove(stick)


async def _put_on_pedestal(table: Table, seat: int, height_to_beat: int) -> int:
    """Lift a clown until its top is above that y, and return where its top is then."""
    scene, figure = table.scene, table.figures[seat]
    width, band = scene.pack.width("bar"), scene.pack.height("bar")
    height = ((figure.top - height_to_beat) // band + 1) * band
    await lift(scene, figure, figure.parts, height)
    x, y = figure.x - width // 2, scene.floor - height
    scene.sprites.append(scene.tiled("bar", x, y, width, height, table.animals[seat]))
    return figure.top


def _lend_head(table: Table, seat: int) -> int:
    """Let the animal look out of a clown that has no head to crown, and return its top."""
    figure, name = table.figures[seat], "token." + table.play.kinds[seat]
    return table.scene.add(name, figure.x, figure.top, table.animals[seat]).y
