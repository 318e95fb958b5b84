"""The finale's first half: each clown in turn is measured, shown large and applauded."""

from .. import sound
from ..pictures import CLAP, SEAT_COLOURS, animal_picture
from ..play import Play
from ..toy import Toy
from .figure import Figure, part_family, part_picture
from .motion import hop
from .text import GOLD, add_label


def run(toy: Toy) -> str:
    play = toy.play
    assert play
    for seat in range(play.game.players):
        _present(toy, play, seat)
    return "totals" if play.game.round and play.name != "dice" else "winners"


def _present(toy: Toy, play: Play, seat: int) -> None:
    scene = toy.set_stage()
    toy.power.light(SEAT_COLOURS[seat])
    family = part_family(play.game)
    stick = scene.add("stick", 0, scene.icon // 4, scene.floor)
    narrow = scene.art.size("beam_narrow")[0]
    left = stick.x + stick.tile_width
    measured = Figure(scene, family + "_narrow", left + narrow // 2 + 1, scene.floor, [])
    close_up = scene.add_group((left + narrow + scene.stage) // 2, scene.floor, scale=2)
    large = Figure(scene, family + "_wide", 0, 0, [], close_up)
    animal = scene.add(
        "animal", animal_picture(seat, play.kinds[seat]), scene.panel, scene.tile + 6
    )
    count = add_label(scene, "", scene.panel, scene.height * 5 // 8, GOLD, 2 * scene.text_scale)
    toy.wait(1)
    toy.sound.play(sound.ANIMALS[seat])
    hop(toy, animal, 12)
    for part, value in enumerate(play.game.figures[seat]):
        picture = part_picture(play.game, part, value)
        _make_room(toy, large, scene.art.size(family + "_wide", picture)[1])
        toy.tidy()
        measured.add(picture)
        large.add(picture)
        count.text = str(sum(play.game.figures[seat][: part + 1]))
        toy.sound.play(sound.SCALE[part])
        toy.wait(5)
    hands = scene.add("icon", CLAP, scene.panel, scene.height - scene.icon // 2)
    toy.sound.play(sound.APPLAUSE)
    for _ in range(4):
        hop(toy, hands, 11)


def _make_room(toy: Toy, large: Figure, height: int) -> None:
    """Sink a clown that outgrows the screen, a part a frame: all at once would drop frames."""
    overflow = height - large.top - toy.scene.floor // 2
    if overflow > 0:
        large.top += overflow
        for part in large.parts:
            part.y += overflow
            toy.wait(1)
