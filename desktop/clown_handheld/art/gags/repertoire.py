"""Every gag. A beat is its milliseconds, the notes that start with it, and its moves."""

from . import creatures as who
from . import things as what
from .script import FLOOR, NOSE, TOP, Beat, Costume, Gag, Part, fly, hide, put, swap

NEWEST, SHOES, TROUSERS, HIPS, BELLY, CHEST, COLLAR, FACE, HAT = Part
BABY, DANCER, AUGUSTE, PIERROT, JESTER, GIANT = Costume

_ANY_TIME = "six one thief costume trick"
_stars = [what.star.another() for _ in range(3)]
_hearts = [what.heart.another() for _ in range(2)]
_drops = [what.drop.another() for _ in range(3)]
_tulips = [what.tulip.another() for _ in range(2)]
_penguins = [who.penguin.another() for _ in range(2)]
_red, _blue, _yellow = what.balls
_rocket, _jack, _legs, _sun, _rainbow, _toot, _rabbit, _bird, _ghost, _ray = (
    prop.another(behind=True)
    for prop in (
        *(what.rocket, what.jack, what.bare_legs, what.sun, what.rainbow, what.small_toot),
        *(who.rabbit, who.bird, who.ghost, what.ray),
    )
)

# fmt: off
GAGS = (
    Gag("rocket", "six last_part trick", room=30, beats=[
        Beat(200, "1.1", put(what.rocket, TOP(0, -8))),
        Beat(330, "cdefgab", fly(what.rocket, TOP(0, 26), -6)),
        Beat(130, "B1", hide(what.rocket), put(what.spark, TOP(0, 26))),
        Beat(400, "B.A.G.E", hide(what.spark), put(what.firework, TOP(0, 14))),
    ]),
    Gag("jack-in-the-box", "six parade trick", room=44, beats=[
        Beat(170, "c.c", put(what.box, TOP(0, 0)), fly(what.box, TOP(0, 0), 5)),
        Beat(170, "d.d", fly(what.box, TOP(0, 0), 5)),
        Beat(200, ""),
        Beat(110, "5C", put(_jack, TOP(0, -2)), fly(_jack, TOP(0, 19))),
        Beat(170, "gCgCgC", fly(_jack, TOP(0, 19), -9)),
        Beat(170, "", fly(_jack, TOP(0, 19), -6)),
        Beat(300, ""),
    ]),
    Gag("balloon", "six thief trick", room=46, beats=[
        Beat(200, "c", put(what.balloon, TOP(0, -2))),
        Beat(560, "d-e-f-g-", fly(what.balloon, TOP(6, 22)), fly(NEWEST, NEWEST(6, 24))),
        Beat(200, "B1", hide(what.balloon), put(what.bang, TOP(6, 34))),
        Beat(170, "ge1", hide(what.bang), fly(NEWEST, NEWEST(), 4)),
        Beat(140, "3", fly(NEWEST, NEWEST(), 5)),
    ]),
    Gag("egg", "one parade trick", room=28, beats=[
        Beat(200, "e.", put(what.egg, TOP(0, 24)), fly(what.egg, TOP(0, 0), 4)),
        Beat(140, "g.g", fly(what.egg, TOP(0, 0), 4)),
        Beat(250, "1.1", swap(what.egg, what.egg_cracked)),
        Beat(200, "AB", hide(what.egg_cracked), put(who.bird_flapping, TOP(0, 2)),
             put(what.shell, TOP(0, 0)), fly(who.bird_flapping, TOP(0, 4), 9)),
        Beat(170, "", swap(who.bird_flapping, who.bird)),
        Beat(300, "AB.AB", swap(who.bird, who.bird_flapping)),
    ]),
    Gag("frog", "one trick", room=28, beats=[
        Beat(330, "5ceg", put(who.frog_leaping, TOP(44, -10)), fly(who.frog_leaping, TOP, 22)),
        Beat(170, "", swap(who.frog_leaping, who.frog)),
        Beat(200, "121", swap(who.frog, who.frog_croaking)),
        Beat(130, "", swap(who.frog_croaking, who.frog)),
        Beat(200, "121", swap(who.frog, who.frog_croaking)),
        Beat(250, "5ceg", swap(who.frog_croaking, who.frog_leaping),
             fly(who.frog_leaping, TOP(-40, 10), 18)),
    ]),
    Gag("monkey", "thief trick", room=40, beats=[
        Beat(250, "CaCa", put(who.monkey, TOP(24, 50)), fly(who.monkey, TOP(0, -5), -8)),
        Beat(130, ""),
        Beat(200, "eg", fly(who.monkey, TOP(0, 15)), fly(NEWEST, NEWEST(0, 20))),
        Beat(170, "EC", fly(who.monkey, TOP(12, 17), -3), fly(NEWEST, NEWEST(12, 22), -3)),
        Beat(200, "EC", fly(who.monkey, TOP(-10, 17), -4), fly(NEWEST, NEWEST(-10, 22), -4)),
        Beat(250, "ECa5", fly(who.monkey, TOP(-4, 60)), fly(NEWEST, NEWEST(), 8)),
    ]),
    Gag("banana", "thief one trick", room=24, beats=[
        Beat(200, "c.", put(what.peel, NEWEST(44, 8)), fly(what.peel, NEWEST(26, 0), 10)),
        Beat(200, ""),
        Beat(110, "eg", fly(what.peel, NEWEST(0, 0)), fly(NEWEST, NEWEST(0, 12))),
        Beat(400, "CEGEC", put(NEWEST, NEWEST(0, 12), upside_down=True),
             fly(NEWEST, NEWEST(0, 8), 24), fly(what.peel, NEWEST(-34, 0), 20)),
        Beat(200, "1.1", hide(what.peel), put(NEWEST, NEWEST(), upside_down=True),
             put(_stars[0], TOP(0, 0)), fly(_stars[0], TOP(-16, 10), 6),
             put(_stars[1], TOP(0, 0)), fly(_stars[1], TOP(16, 10), 6)),
        Beat(200, ""),
        Beat(140, "g", hide(_stars[0]), hide(_stars[1]), put(NEWEST, NEWEST()),
             fly(NEWEST, NEWEST(), 6)),
    ]),
    Gag("sunshine", "robbed", beats=[
        Beat(170, "e-d-c", put(what.rain, TOP(0, 14)), put(what.cloud, TOP(0, 20)),
             fly(what.rain, TOP(0, 0))),
        Beat(170, "", put(what.rain, TOP(0, 14)), fly(what.rain, TOP(0, 0))),
        Beat(330, "efg", hide(what.rain), put(_sun, TOP(0, 12)), fly(what.cloud, TOP(34, 22))),
        Beat(250, "C-E-G--", hide(what.cloud), put(_rainbow, TOP(0, -2)), fly(_sun, TOP(0, 24))),
        Beat(330, ""),
    ]),
    Gag("teddy", "robbed", beats=[
        Beat(280, "G-E-F-D-", put(what.parachute, TOP(-8, 56)), put(who.teddy, TOP(-8, 36)),
             fly(what.parachute, TOP(8, 38), -3), fly(who.teddy, TOP(8, 18), -3)),
        Beat(280, "", fly(what.parachute, TOP(0, 20), -3), fly(who.teddy, TOP(0, 0), -3)),
        Beat(400, "egC-C", hide(what.parachute),
             put(_hearts[0], TOP(-8, 14)), fly(_hearts[0], TOP(-20, 32)),
             put(_hearts[1], TOP(8, 14)), fly(_hearts[1], TOP(20, 32))),
        Beat(200, ""),
    ]),
    Gag("elephant", "too_large", beats=[
        Beat(280, "gec1", put(who.elephant, TOP(0, 44)), fly(who.elephant, TOP(0, 0), 6)),
        Beat(140, "1.", fly(who.elephant, TOP(-6, -3))),
        Beat(170, "2.", fly(who.elephant, TOP(7, -3), 2)),
        Beat(330, "aC-aC", swap(who.elephant, who.elephant_trumpeting)),
        Beat(330, "gfedc", put(who.elephant_trumpeting, TOP(7, 0), upside_down=True),
             fly(who.elephant_trumpeting, FLOOR(44, 0), 14)),
        Beat(250, "1-1"),
    ]),
    Gag("huge hat", "too_large trick", beats=[
        Beat(330, "Cbagfe", put(what.huge_hat, TOP(0, 20)), fly(what.huge_hat, NEWEST(0, -22), 6)),
        Beat(250, "1-"),
        Beat(200, "E", put(what.goggling, NEWEST(0, -4))),
        Beat(130, "", hide(what.goggling)),
        Beat(250, "E.G", put(what.goggling, NEWEST(0, -4))),
        Beat(280, "cegC", hide(what.goggling), fly(what.huge_hat, TOP(16, 30))),
    ]),
    Gag("bird", "last_part costume trick", room=26, beats=[
        Beat(140, "G.", fly(HAT, HAT(), 4)),
        Beat(140, "G.", fly(HAT, HAT(), 4)),
        Beat(130, ""),
        Beat(200, "ceg", put(_bird, HAT(0, -18)), fly(_bird, HAT(0, -1)), fly(HAT, HAT(0, 20))),
        Beat(200, "GE", swap(_bird, who.bird_flapping)),
        Beat(130, "", swap(who.bird_flapping, _bird)),
        Beat(200, "GE", swap(_bird, who.bird_flapping)),
        Beat(330, "EFGAB", fly(who.bird_flapping, HAT(50, 30), -6), fly(HAT, HAT(), 12)),
    ]),
    Gag("rabbit", "last_part costume trick", room=24, beats=[
        Beat(250, "ceg", put(HAT, HAT(), upside_down=True), fly(HAT, HAT(), 10)),
        Beat(200, "C.", put(_rabbit, TOP(0, -30)), fly(_rabbit, TOP(0, -18))),
        Beat(250, ""),
        Beat(140, "gCE-", fly(_rabbit, TOP(0, -2))),
        Beat(330, ""),
        Beat(330, "E.C.g", swap(_rabbit, who.rabbit), fly(who.rabbit, TOP(44, -30), 24),
             put(HAT, HAT()), fly(HAT, HAT(), 6)),
    ]),
    Gag("seesaw", "tie", beats=[
        Beat(330, "c-g-", put(what.seesaw_tilted, FLOOR), put(_penguins[0], FLOOR(-17, 8)),
             put(_penguins[1], FLOOR(17, 17)), fly(_penguins[1], FLOOR(17, 17), 22)),
        Beat(330, "g-c-", put(what.seesaw_tilted, FLOOR, turned=True),
             put(_penguins[1], FLOOR(17, 8)), fly(_penguins[0], FLOOR(-17, 17), 22)),
        Beat(200, "e.e", swap(what.seesaw_tilted, what.seesaw),
             put(_penguins[0], FLOOR(-17, 13)), put(_penguins[1], FLOOR(17, 13))),
        Beat(170, "", fly(_penguins[0], FLOOR(-9, 13), 4), fly(_penguins[1], FLOOR(9, 13), 4)),
        Beat(280, "C.C.E-", put(what.heart, FLOOR(0, 34)), fly(what.heart, FLOOR(0, 48))),
        Beat(330, ""),
    ]),
    Gag("squirting flower", "costume trick", wears={CHEST: (DANCER, JESTER, GIANT)}, beats=[
        Beat(200, "ce", put(what.flower, CHEST(0, -4)), fly(what.flower, CHEST(0, -4), 5)),
        Beat(200, ""),
        Beat(130, "BA", put(what.spurt, CHEST(12, 7))),
        Beat(250, "BABABABA", hide(what.spurt), put(what.jet, CHEST(22, 7)),
             put(_drops[0], CHEST(38, 10)), fly(_drops[0], CHEST(48, -16), 8)),
        Beat(250, "", put(_drops[0], CHEST(38, 10)), fly(_drops[0], CHEST(40, -20), 2),
             put(_drops[1], CHEST(38, 14)), fly(_drops[1], CHEST(54, -8), 12)),
        Beat(130, "g", hide(what.jet), hide(_drops[1]), hide(_drops[0]),
             put(what.spurt, CHEST(12, 7))),
        Beat(250, "E..c", hide(what.spurt), put(_drops[0], CHEST(4, 0)),
             fly(_drops[0], CHEST(8, -22), 4)),
    ]),
    Gag("trousers", "costume trick", wears={TROUSERS: (AUGUSTE, PIERROT, JESTER, GIANT)}, beats=[
        Beat(130, "B", put(what.star, HIPS(0, 0))),
        Beat(250, "Cagec5", put(_legs, HIPS(0, -19)), put(what.underpants, HIPS(0, -7)),
             fly(TROUSERS, FLOOR(0, -5), 2), fly(what.star, HIPS(40, 10), 14)),
        Beat(330, "", hide(what.star)),
        Beat(170, "G.E", fly(what.underpants, HIPS(0, -7), 3), fly(_legs, HIPS(0, -19), 3)),
        Beat(400, "G.E"),
        Beat(170, "5cgC", fly(TROUSERS, TROUSERS())),
    ]),
    Gag("toot", "costume trick", wears={HIPS: (BABY, DANCER, JESTER)}, beats=[
        Beat(200, "1.", put(_toot, HIPS(8, -4)), fly(_toot, HIPS(26, -6))),
        Beat(280, "", hide(_toot)),
        Beat(330, "1212121211", put(what.toot, HIPS(22, -14)), fly(what.toot, HIPS(38, -10)),
             fly(NEWEST, NEWEST(), 20)),
        Beat(400, "", fly(what.toot, HIPS(42, 14)), put(_toot, HIPS(8, -4)),
             fly(_toot, HIPS(28, -10))),
        Beat(200, "G"),
    ]),
    Gag("propeller", "costume trick", wears={COLLAR: (AUGUSTE,)}, room=24, beats=[
        Beat(130, "1.", put(what.propeller, FACE(0, -11))),
        Beat(130, "3.", swap(what.propeller, what.propeller_edge_on)),
        *(
            beat
            for up, tune in ((10, "5c"), (22, "eg"), (12, "ge"), (0, "c5"))
            for beat in (
                Beat(110, tune, swap(what.propeller_edge_on, what.propeller),
                     *(fly(part, part(0, up + 4)) for part in (FACE, HAT)),
                     fly(what.propeller, FACE(0, up - 7))),
                Beat(110, tune, swap(what.propeller, what.propeller_edge_on),
                     *(fly(part, part(0, up)) for part in (FACE, HAT)),
                     fly(what.propeller_edge_on, FACE(0, up - 11))),
            )
        ),
    ]),
    Gag("pie", "trick", beats=[
        Beat(250, "c.e", put(what.pie, NOSE(50, -10))),
        Beat(200, "Cge", fly(what.pie, NOSE(4, -6), 12)),
        Beat(330, "1-", hide(what.pie), put(what.splat, NOSE(0, -15))),
        Beat(200, "G", put(what.licking, NOSE(0, -8))),
        Beat(170, "ea", put(what.licking, NOSE(0, -8), turned=True)),
        Beat(170, "ea", put(what.licking, NOSE(0, -8))),
        Beat(250, "gfe", hide(what.licking), fly(what.splat, NOSE(0, -48), 6)),
    ]),
    Gag("bubble gum", "parade trick", beats=[
        Beat(200, "c-", put(what.bubbles[0], NOSE(0, -11))),
        Beat(200, "e-", hide(what.bubbles[0]), put(what.bubbles[1], NOSE(0, -16))),
        Beat(400, "g-abC", hide(what.bubbles[1]), put(what.bubbles[2], NOSE(0, -21))),
        Beat(130, "B1", hide(what.bubbles[2]), put(what.bang, NOSE(0, -22))),
        Beat(500, "..gE", hide(what.bang), put(what.gum, NOSE(0, -11))),
    ]),
    Gag("honk", "parade trick", beats=[
        Beat(280, "e.g.", put(what.glove, NOSE(36, -12)), fly(what.glove, NOSE(13, -12))),
        Beat(200, "2-", put(what.noses[0], NOSE(0, -6)), put(what.glove, NOSE(17, -12))),
        Beat(140, "", hide(what.noses[0]), fly(what.glove, NOSE(28, -12))),
        Beat(110, "", fly(what.glove, NOSE(13, -12))),
        Beat(450, "1----", put(what.noses[1], NOSE(0, -11)), put(what.glove, NOSE(26, -10))),
        Beat(130, "g", hide(what.noses[1]), hide(what.glove), put(what.noses[0], NOSE(0, -6))),
    ]),
    Gag("butterfly", "parade trick", beats=[
        Beat(200, "GAG", put(who.butterfly, NOSE(38, 10)), fly(who.butterfly, NOSE(24, 6), 6)),
        Beat(140, "EF", swap(who.butterfly, who.butterfly_folded),
             fly(who.butterfly_folded, NOSE(14, 0), -4)),
        Beat(200, "GAG", swap(who.butterfly_folded, who.butterfly),
             fly(who.butterfly, NOSE(0, -6), 6)),
        Beat(170, "", swap(who.butterfly, who.butterfly_folded)),
        Beat(250, "C", swap(who.butterfly_folded, who.butterfly)),
        Beat(400, "EFGAB", fly(who.butterfly, NOSE(-34, 14), 8),
             put(what.heart, NOSE(0, 0)), fly(what.heart, NOSE(16, 18))),
    ]),
    Gag("juggling", "parade trick", beats=[
        Beat(330, tune, put(up, CHEST(-20, 10)), fly(up, CHEST(0, 44), 8),
             put(down, CHEST(0, 44)), fly(down, CHEST(20, 10), 8),
             put(across, CHEST(20, 10)), fly(across, CHEST(-20, 10), -4))
        for tune, up, down, across in (
            ("c.g", _red, _blue, _yellow), ("d.a", _yellow, _red, _blue),
            ("e.b", _blue, _yellow, _red), ("g.C-", _red, _blue, _yellow),
        )
    ]),
    Gag("medal", "parade", beats=[
        Beat(330, "g.g.g", put(what.medal, CHEST(36, 10)), fly(what.medal, CHEST(0, -12), 14)),
        Beat(200, "C---"),
        Beat(330, "E.G.B", *(put(star, CHEST(0, -8)) for star in _stars[:2]),
             fly(_stars[0], CHEST(-22, 6), 8), fly(_stars[1], CHEST(22, 6), 8)),
        Beat(400, ""),
    ]),
    Gag("flowers", "parade", lacks=FACE, beats=[
        Beat(250, "ceg", put(_tulips[0], FLOOR(-20, 0)), fly(_tulips[0], FLOOR(-20, 0), 8)),
        Beat(250, "egC", put(_tulips[1], FLOOR(20, 0)), fly(_tulips[1], FLOOR(20, 0), 8)),
        Beat(400, "E.C.E-", put(what.heart, FLOOR(0, 24)), fly(what.heart, FLOOR(0, 44))),
        Beat(250, ""),
    ]),
    Gag("baby in a big hat", "costume trick", wears={FACE: (BABY, DANCER), HAT: (JESTER, GIANT)},
        beats=[
        Beat(200, "gfe", fly(HAT, FACE(0, 4))),
        Beat(330, "1-"),
        Beat(170, "E.E", fly(HAT, FACE(-6, 4), 3)),
        Beat(170, "E.E", fly(HAT, FACE(6, 4), 3)),
        Beat(250, "cC", fly(HAT, HAT(0, 12))),
        Beat(140, "GE", fly(HAT, HAT())),
    ]),
    Gag("ghost", _ANY_TIME, odds=25, room=20, beats=[
        Beat(400, "6-7-6-", put(_ghost, NEWEST(0, -4)), fly(_ghost, NEWEST(30, 6))),
        Beat(250, ""),
        Beat(400, "C1---", swap(_ghost, who.ghost_booing), fly(NEWEST, NEWEST(), 26)),
        Beat(200, "GEGEGE", swap(who.ghost_booing, _ghost), fly(_ghost, NEWEST(30, 6), 5)),
        Beat(250, "", fly(_ghost, NEWEST(44, 44))),
    ]),
    Gag("flying saucer", _ANY_TIME, odds=50, room=44, beats=[
        Beat(280, "GAGAGAGA", put(who.saucer, TOP(50, 50)), fly(who.saucer, TOP(0, 32), -6)),
        Beat(200, "", put(_ray, TOP(0, -10))),
        Beat(400, "cdefgab", fly(NEWEST, TOP(0, 16))),
        Beat(200, "B.B", put(NEWEST, TOP(0, 16), upside_down=True)),
        Beat(200, "bge", hide(_ray), fly(NEWEST, NEWEST())),
        Beat(250, "GABB", fly(who.saucer, TOP(-50, 60))),
        Beat(140, "c", hide(who.saucer), put(NEWEST, NEWEST()), fly(NEWEST, NEWEST(), 6)),
    ]),
    Gag("dinosaur", _ANY_TIME, odds=90, beats=[
        Beat(280, "1.2.", put(who.dinosaur, NEWEST(66, -18)), fly(who.dinosaur, NEWEST(42, -18))),
        Beat(250, "345", swap(who.dinosaur, who.dinosaur_gaping)),
        Beat(140, "c", fly(who.dinosaur_gaping, NEWEST(16, -18))),
        Beat(200, "1.1.", hide(NEWEST), swap(who.dinosaur_gaping, who.dinosaur),
             fly(who.dinosaur, NEWEST(40, -18))),
        Beat(330, ""),
        Beat(330, "21211", swap(who.dinosaur, who.dinosaur_gaping),
             put(NEWEST, NEWEST(22, 0)), fly(NEWEST, NEWEST(), 20)),
    ]),
)
# fmt: on
