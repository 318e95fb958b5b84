"""The end of a game: scores, crowns and confetti, and then the choice of what to do next."""

from micropython import const

from clown.anatomy import DICE
from clown.graphics.motion import WHOLE, animate, glide, rise
from clown.graphics.scene import place
from clown.runtime import sound
from clown.runtime.waits import Rest
from clown.stage.figure import Figure

from .result import Result
from .text import LETTER_HEIGHT, Text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from displayio import TileGrid

    from clown.graphics.scene import Scene
    from clown.session import Session

    from .table import Table

_CROWN_SINKS = const(2)  # A crown sits so many pixels down on what wears it.
_CROWN_FALL_MS = const(400)
_LIFT_MS = const(350)
_PIECES = const(10)  # There are so many pieces of confetti.
_COLOURS = const(6)  # They come in so many colours.
_SPEEDS = const(7)
_SWAY = const(4)  # A piece drifts so many pixels from side to side.
_SWAY_STEP = const(5)  # It drifts one pixel for so much progress.
_CONFETTI_MS = const(1400)
_JUMPS = const(7)  # The winners jump so often while it falls.


def write_score(table: "Table", seat: int, top: int) -> None:
    """Write a score above `top` and any crown there, or else, for lack of room, at the floor."""
    scene, game = table.scene, table.play.game
    y = top - (scene.pack.height("crown") - _CROWN_SINKS if seat in game.winners() else 0)
    if y < LETTER_HEIGHT * scene.text_scale:
        y = scene.floor
    score = str(game.scores()[seat])
    Text(scene, table.xs[seat], y, longest=len(score), paper=scene.pack.number("paper")).show(score)


def has_tie_gag(table: "Table") -> bool:
    """Tell whether the win is shared, at a table that has the time for a gag about that."""
    return len(table.play.game.winners()) > 1 and not table.is_crowded


async def lift(scene: "Scene", figure: Figure, sprites: "list[TileGrid]", height: int) -> None:
    """Raise a clown. `sprites` has its parts, and anything that it stands on."""
    top = figure.top

    def draw(progress: int) -> None:
        step = top - height * progress // WHOLE - figure.top
        figure.top += step
        for sprite in sprites:
            sprite.y += step

    await animate(scene, _LIFT_MS, draw)


async def crown_winners(table: "Table", tops: list[int]) -> None:
    """Let a crown fall on each winner. `tops` has the y at which it would land for each seat."""
    scene, winners = table.scene, table.play.game.winners()
    await Rest()
    if len(winners) == 1:
        await table.light_up(winners[0])
    for seat in winners:
        crown = scene.add("crown", table.xs[seat], 0)
        y = max(tops[seat] + _CROWN_SINKS, crown.tile_height)
        fall = glide(scene, crown, table.xs[seat], y, _CROWN_FALL_MS)
    await fall
    await Rest()
    if has_tie_gag(table):
        nobody = Figure(scene, DICE, scene.panel, table.stage.prompts.top * 2 // 3)
        await table.perform("tie", nobody)


async def offer_more(table: "Table", session: "Session") -> str:
    """Cheer the winners, ask what to do next, and return the name of that screen."""
    winners = table.play.game.winners()
    result = Result(table, session)
    await Rest()
    table.stage.sound.play(sound.FANFARE)
    table.stage.light(table.animals[winners[0]])
    await _rain_confetti(table, winners)
    table.enliven(winners)
    return await result.ask()


async def _rain_confetti(table: "Table", winners: list[int]) -> None:
    scene = table.scene
    shower = scene.add_group()
    pieces = [scene.add("confetti", 0, 0, each % _COLOURS, shower) for each in range(_PIECES)]

    def draw(progress: int) -> None:
        for number, piece in enumerate(pieces):
            x = (2 * number + 1) * scene.stage // (2 * _PIECES)
            sway = abs((progress // _SWAY_STEP + number) % (2 * _SWAY) - _SWAY)
            # Neighbours differ in speed, and even the slowest piece leaves the screen.
            speed = _SPEEDS + 1 + number * (_SPEEDS // 2) % _SPEEDS
            place(piece, x + sway, progress * scene.height * speed // (_SPEEDS * WHOLE))
        # With many winners, every other one jumps at a time, which is quicker to draw.
        jump, within = divmod(progress * _JUMPS, WHOLE)
        for number, seat in enumerate(winners):
            jumps = len(winners) <= 2 or number % 2 == jump % 2
            height = rise(within, scene.icon // 4 + 1) if jumps else 0
            place(table.podiums[seat], table.xs[seat], scene.height - height)

    await animate(scene, _CONFETTI_MS, draw)
    scene.erase(shower)
