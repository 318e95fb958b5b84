"""The finale's first half: each clown in turn is measured, shown large and applauded."""

from engine.cards import CardGame

from ..graphics.motion import hop
from ..graphics.text import Text
from ..play import Play
from ..runtime import sound
from ..runtime.waits import Rest
from ..session import Session
from ..stage.figure import NARROW, Figure
from ..stage.stage import Stage
from ..widgets.gags import Gags

SHOWS_GAME = True


async def run(stage: Stage, session: Session) -> str:
    play = session.play
    assert play
    gags = Gags(stage, session.new_die())
    for seat in range(play.game.players):
        stage.scene.wipe()
        await _present(stage, play, gags, seat)
    return "totals" if isinstance(play.game, CardGame) and play.game.round else "winners"


async def _present(stage: Stage, play: Play, gags: Gags, seat: int) -> None:
    scene, values, anatomy = stage.scene, play.game.figures[seat], play.anatomy
    pictures = play.pictures(seat)
    stick = scene.add("stick", scene.icon // 4, scene.floor)
    left, narrow = stick.x + stick.tile_width, scene.pack.width("blank_narrow")
    measured = Figure(scene, anatomy, left + narrow // 2 + 1, scene.floor, build=NARROW)
    # A clown that outgrows the screen stands lower, so that its face shows.
    height = 2 * measured.height_of(pictures)
    close_up = scene.add_group((left + narrow + scene.stage) // 2, max(scene.floor, height), 2)
    large = Figure(scene, anatomy, 0, 0, close_up)
    animal = scene.add("animal." + play.kinds[seat], scene.panel, scene.tile + 8, seat)
    count = Text(scene, scene.panel, scene.height * 5 // 8, scale=scene.height // 60)
    stage.light(seat)
    await Rest()
    stage.sound.play(sound.ANIMALS[seat])
    await hop(scene, animal, 2)
    for part, picture in enumerate(pictures):
        await Rest()
        measured.add(picture)
        large.add(picture)
        count.show(str(sum(values[: part + 1])))
        stage.sound.play(sound.SCALE[part])
    await Rest()
    await gags.perform("parade", large)
    hands = scene.add("icon.clap", scene.panel, scene.height - scene.icon // 2)
    stage.sound.play(sound.APPLAUSE)
    await hop(scene, hands, 4)
    await Rest()
