"""The gags of the one-bit screen, with their props. Lengths are its pixels."""

from dataclasses import dataclass

from ..canvas import Canvas
from ..gags.script import FLOOR, TOP, Beat, Costume, Gag, Part, Prop, fly, hide, put, swap
from . import animals, props
from .grids import backed, grid

NEWEST, _, _, HIPS, _, CHEST, _, FACE, HAT = Part
BABY, DANCER, AUGUSTE, PIERROT, JESTER, GIANT = Costume


@dataclass(frozen=True, eq=False)
class _Sketch(Prop):
    def drawn(self, scale: float) -> Canvas:
        c = Canvas.in_pixels(self.width, self.height)
        self.draw(c)
        return c


def _prop(text: str, behind: bool = False) -> Prop:
    picture = backed(grid(text))

    def draw(c: Canvas) -> None:
        c.paste(picture, 0, 0)

    return _Sketch(picture.width, picture.height, draw, behind)


_rocket, _firework = map(_prop, (props.ROCKET, props.FIREWORK))
_balloon, _bang = map(_prop, (props.BALLOON, props.BANG))
_egg, _cracked, _chick, _flapping = map(_prop, (*props.EGGS, *props.BIRDS))
_cloud, _sun, _elephant, _toot = map(_prop, (props.CLOUD, props.SUN, props.ELEPHANT, props.TOOT))
_pie, _splat, _tulip, _jet = map(_prop, (props.PIE, props.SPLAT, props.TULIP, props.JET))
_level, _tilted = map(_prop, props.SEESAWS)
_butterfly, _folded = map(_prop, props.BUTTERFLIES)
_bubbles = [_prop(bubble) for bubble in props.BUBBLES]
_hearts = [_prop(props.HEART) for _ in range(2)]
_balls = [_prop(props.BALL) for _ in range(3)]
_chicks = [_chick, _chick.another()]
_frog = _prop(animals.SMALL[3])
_ghost = _prop(props.GHOST, behind=True)
_small_seesaw, _three_balls = map(_prop, (props.SMALL_SEESAW, props.THREE_BALLS))
_ROUND = (CHEST(-11, 2), TOP(-10, -4), TOP(10, -4), CHEST(11, 2))  # of a juggler's balls

# fmt: off
GAGS = (
    Gag("rocket", "six last_part trick", room=18, beats=[
        Beat(250, "1.1", put(_rocket, TOP)),
        Beat(380, "cdefgab", fly(_rocket, TOP(0, 12), -2)),
        Beat(130, "B1", hide(_rocket), put(_bang, TOP(0, 8))),
        Beat(400, "B.A.G.E", hide(_bang), put(_firework, TOP(0, 4))),
    ]),
    Gag("balloon", "six thief trick", room=18, beats=[
        Beat(200, "c", put(_balloon, TOP)),
        Beat(560, "d-e-f-g-", fly(_balloon, TOP(2, 7)), fly(NEWEST, NEWEST(2, 7))),
        Beat(200, "B1", hide(_balloon), put(_bang, TOP(2, 9))),
        Beat(170, "ge1", hide(_bang), fly(NEWEST, NEWEST(), 2)),
        Beat(140, "3", fly(NEWEST, NEWEST(), 2)),
    ]),
    Gag("egg", "one trick", room=11, beats=[
        Beat(200, "e.", put(_egg, TOP(0, 10)), fly(_egg, TOP, 2)),
        Beat(140, "g.g", fly(_egg, TOP, 2)),
        Beat(250, "1.1", swap(_egg, _cracked)),
        Beat(200, "AB", swap(_cracked, _flapping), fly(_flapping, TOP, 4)),
        Beat(170, "", swap(_flapping, _chick)),
        Beat(300, "AB.AB", swap(_chick, _flapping)),
    ]),
    Gag("frog", "one thief trick", room=11, beats=[
        Beat(330, "5ceg", put(_frog, TOP(22, -4)), fly(_frog, TOP, 9)),
        Beat(200, "121", fly(_frog, TOP, 2)),
        Beat(170, ""),
        Beat(200, "121", fly(_frog, TOP, 2)),
        Beat(300, "5ceg", fly(_frog, TOP(-20, 4), 8)),
    ]),
    Gag("sunshine", "robbed", sticker=_sun, beats=[
        Beat(400, "e-d-c", put(_cloud, TOP(0, 2))),
        Beat(330, "efg", put(_sun, TOP(0, 1)), fly(_cloud, TOP(18, 4))),
        Beat(250, "C-E-G--", hide(_cloud), fly(_sun, TOP(0, 1), 3)),
        Beat(330, ""),
    ]),
    Gag("flowers", "robbed parade", lacks=FACE, beats=[
        Beat(400, "ceg", put(_tulip, FLOOR(12, -6)), fly(_tulip, FLOOR(12, 0))),
        Beat(450, "E.C.E-", put(_hearts[0], FLOOR(12, 10)), fly(_hearts[0], TOP(0, 3), 6)),
        Beat(300, ""),
    ]),
    Gag("elephant", "too_large", beats=[
        Beat(250, "gec1", put(_elephant, TOP(0, 14)), fly(_elephant, TOP, 2)),
        Beat(140, "1.", fly(_elephant, TOP(-3, 0))),
        Beat(200, "2.", fly(_elephant, TOP(4, 0), 1)),
        Beat(200, "aC-"),
        Beat(330, "gfedc", put(_elephant, TOP(4, 0), upside_down=True),
             fly(_elephant, FLOOR(20, 0), 6)),
        Beat(280, "1-1", put(_bang, FLOOR(20, 13))),
    ]),
    Gag("bird", "last_part trick", room=10, beats=[
        Beat(140, "G.", fly(HAT, HAT(), 2)),
        Beat(140, "G.", fly(HAT, HAT(), 2)),
        Beat(200, "ceg", put(_chick, HAT()), fly(HAT, HAT(0, 9))),
        Beat(200, "GE", swap(_chick, _flapping)),
        Beat(170, "", swap(_flapping, _chick)),
        Beat(330, "EFGAB", swap(_chick, _flapping), fly(_flapping, HAT(24, 10), -2),
             fly(HAT, HAT(), 4)),
    ]),
    Gag("seesaw", "tie", sticker=_small_seesaw, beats=[
        Beat(330, "c-g-", put(_tilted, FLOOR), put(_chicks[0], FLOOR(-8, 4), turned=True),
             put(_chicks[1], FLOOR(8, 8)), fly(_chicks[1], FLOOR(8, 8), 5)),
        Beat(330, "g-c-", put(_tilted, FLOOR, turned=True),
             put(_chicks[1], FLOOR(8, 4)), fly(_chicks[0], FLOOR(-8, 8), 5)),
        Beat(250, "e.e", swap(_tilted, _level),
             put(_chicks[0], FLOOR(-8, 5), turned=True), put(_chicks[1], FLOOR(8, 5))),
        Beat(280, "C.C.E-", put(_hearts[0], FLOOR(0, 10)), fly(_hearts[0], FLOOR(0, 14))),
        Beat(250, ""),
    ]),
    Gag("squirting flower", "costume trick", wears={CHEST: (DANCER, JESTER, GIANT)},
        sticker=_jet, beats=[
        Beat(250, "ce", put(_tulip, CHEST(0, -5)), fly(_tulip, CHEST(0, -5), 2)),
        Beat(250, ""),
        Beat(250, "BABABABA", put(_jet, CHEST(13, -1))),
        Beat(130, "", hide(_jet)),
        Beat(250, "BABA", put(_jet, CHEST(13, -1))),
    ]),
    Gag("toot", "costume trick", wears={HIPS: (BABY, DANCER, JESTER)}, sticker=_toot, beats=[
        Beat(200, "1.", put(_balls[0], HIPS(8, -2)), fly(_balls[0], HIPS(13, -1))),
        Beat(280, "", hide(_balls[0])),
        Beat(330, "1212121211", put(_toot, HIPS(13, -3)), fly(_toot, HIPS(18, -2)),
             fly(NEWEST, NEWEST(), 8)),
        Beat(400, ""),
    ]),
    Gag("pie", "trick", beats=[
        Beat(250, "c.e", put(_pie, FACE(24, 0))),
        Beat(250, "Cge", fly(_pie, FACE(2, 1), 5)),
        Beat(330, "1-", put(_splat, FACE(0, -2)),
             put(_pie, FACE(2, -4), upside_down=True), fly(_pie, FLOOR(16, -1), 5)),
        Beat(400, "ea.eC"),
    ]),
    Gag("bubble gum", "parade trick", sticker=_bubbles[2], beats=[
        Beat(250, "c-", put(_bubbles[0], FACE(0, -2))),
        Beat(250, "e-", hide(_bubbles[0]), put(_bubbles[1], FACE(0, -3))),
        Beat(400, "g-abC", hide(_bubbles[1]), put(_bubbles[2], FACE(0, -5))),
        Beat(200, "B1", hide(_bubbles[2]), put(_bang, FACE(0, -5))),
        Beat(200, "..gE", hide(_bang)),
    ]),
    Gag("butterfly", "parade trick", beats=[
        Beat(450, "GAGEFGA", put(_butterfly, FACE(18, 6)), fly(_butterfly, FACE(9, 2), 4)),
        Beat(130, "C", swap(_butterfly, _folded)),
        Beat(130, "", swap(_folded, _butterfly)),
        Beat(130, "E", swap(_butterfly, _folded)),
        Beat(400, "EFGAB", swap(_folded, _butterfly), fly(_butterfly, FACE(-13, 4), 5)),
    ]),
    Gag("juggling", "parade trick", sticker=_three_balls, beats=[
        Beat(330, tune, *(
            move
            for step, ball in enumerate(_balls, turn)
            for move in (put(ball, _ROUND[step % 4]),
                         fly(ball, _ROUND[(step + 1) % 4], (0, 5, 0, -2)[step % 4]))
        ))
        for turn, tune in enumerate(("c.g", "d.a", "e.b", "g.C-"))
    ]),
    Gag("in love", "parade trick", beats=[
        Beat(250, "5.5", put(_hearts[0], FACE(-4, 2)), put(_hearts[1], FACE(4, 2))),
        Beat(130, "", hide(_hearts[0]), hide(_hearts[1])),
        Beat(250, "5.5", put(_hearts[0], FACE(-4, 2)), put(_hearts[1], FACE(4, 2))),
        Beat(400, "egCEG", fly(_hearts[0], FACE(-13, 6), -2), fly(_hearts[1], FACE(13, 6), -2)),
        Beat(200, ""),
    ]),
    Gag("ghost", "six one thief trick", odds=25, room=8, beats=[
        Beat(400, "6-7-6-", put(_ghost, NEWEST(0, -4)), fly(_ghost, NEWEST(15, 2))),
        Beat(250, ""),
        Beat(400, "C1---", fly(NEWEST, NEWEST(), 9)),
        Beat(200, "GEGEGE", fly(_ghost, NEWEST(15, 2), 3)),
        Beat(250, "", fly(_ghost, NEWEST(22, 18))),
    ]),
)
# fmt: on
