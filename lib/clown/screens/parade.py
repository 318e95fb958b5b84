"""The finale's first half: each clown in turn is measured, shown large and applauded."""

from micropython import const

from clown.anatomy import CARDS
from clown.backstage.gallery import keep_clowns
from clown.graphics.motion import hop
from clown.runtime import sound
from clown.runtime.waits import Rest
from clown.seats import CROWD
from clown.stage.figure import NARROW, Figure, stack_height
from clown.widgets.gags import Gags
from clown.widgets.text import Text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from clown.session import Session
    from clown.stage.stage import Stage

_CLOSE_UP = const(2)  # The large clown is enlarged so many times.
_GAGS_AND_PLAYERS = const(7)  # Each player more leaves time for one gag less.
_GREETING_HOPS = const(2)
_CLAPS = const(4)
_CLAPS_IN_A_CROWD = const(2)
_STEP_MS = const(150)
_PARTS_A_STEP_IN_A_CROWD = const(3)
_HEIGHT_FOR_EACH_TEXT_SCALE = const(60)


async def run(stage: "Stage", session: "Session") -> str:
    play = session.play
    assert play
    keep_clowns(session, play)
    game, gags = play.game, Gags(stage, session)
    # Where there is no time for a gag each, the shortest clowns get them. The tallest gets a crown.
    by_height = sorted(range(game.players), key=lambda seat: (game.scores()[seat], seat))
    jokers = by_height[: _GAGS_AND_PLAYERS - game.players]
    for seat in range(game.players):
        stage.scene.wipe()
        clown = await _present(stage, session, seat)
        if seat in jokers:
            await gags.perform("parade", clown)
        if game.players < CROWD:
            await _applaud(stage, _CLAPS)
        elif seat not in jokers:
            await _applaud(stage, _CLAPS_IN_A_CROWD)
        await Rest()
        del clown  # Its pictures make room for the next one's.
    has_several_rounds = play.anatomy is CARDS and game.round > 0
    return "totals" if has_several_rounds else "winners"


async def _present(stage: "Stage", session: "Session", seat: int) -> Figure:
    """Let a clown grow, small beside the stick and large beside that. Return the large one."""
    play, scene, animal = session.play, stage.scene, session.animal(seat)
    assert play
    pictures, is_crowded = play.pictures(seat), play.game.players >= CROWD
    stick = scene.add("stick", scene.icon // 4, scene.floor)
    left, narrow = stick.x + stick.tile_width, scene.pack.width("blank_narrow")
    measured = Figure(scene, play.anatomy, left + narrow // 2 + 1, scene.floor, build=NARROW)
    # A clown that outgrows the screen stands lower, so that its face shows.
    y = max(scene.floor, _CLOSE_UP * stack_height(scene, measured.family, pictures))
    close_up = scene.add_group((left + narrow + scene.stage) // 2, y, _CLOSE_UP)
    large = Figure(scene, play.anatomy, 0, 0, close_up)
    y = scene.tile + scene.icon // 3
    portrait = scene.add("animal." + play.kinds[seat], scene.panel, y, animal)
    y = (y + scene.height) // 2
    count = Text(scene, scene.panel, y, scale=scene.height // _HEIGHT_FOR_EACH_TEXT_SCALE)
    stage.light(animal)
    stage.sound.play(sound.ANIMALS[animal])
    if not is_crowded:
        await Rest()
        await hop(scene, portrait, _GREETING_HOPS)
    parts_a_step = _PARTS_A_STEP_IN_A_CROWD if is_crowded else 1
    for part in range(0, len(pictures), parts_a_step):
        await Rest(_STEP_MS)
        grown = part + parts_a_step
        measured.dress(pictures[part:grown])
        large.dress(pictures[part:grown])
        count.show(str(sum(play.game.figures[seat][:grown])))
        stage.sound.play(sound.SCALE[part])
    await Rest(_STEP_MS)
    return large


async def _applaud(stage: "Stage", claps: int) -> None:
    scene = stage.scene
    stage.sound.play(sound.APPLAUSE)
    await hop(scene, scene.add("icon.clap", scene.panel, scene.height - 1), claps)
