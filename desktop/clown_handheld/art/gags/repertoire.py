"""Every gag. A beat is its milliseconds, the notes that start with it, and its moves."""

from . import creatures as who
from . import things as what
from .script import FLOOR, NOSE, TOP, Beat, Costume, Gag, Part, fly, hide, put, swap

NEWEST, SHOES, TROUSERS, HIPS, _, CHEST, _, FACE, HAT = Part
BABY, DANCER, AUGUSTE, PIERROT, JESTER, GIANT = Costume

_ANY_TIME = "six one thief trick"
_stars = [what.star.another() for _ in range(2)]
_hearts = [what.heart.another() for _ in range(2)]
_drops = [what.drop.another() for _ in range(2)]
_tulips = [what.tulip.another() for _ in range(2)]
_penguins = [who.penguin.another() for _ in range(2)]
_jack = what.jack.another(behind=True)
_legs = what.bare_legs.another(behind=True)
_sun = what.sun.another(behind=True)
_rainbow = what.rainbow.another(behind=True)
_toot = what.small_toot.another(behind=True)
_ray = what.ray.another(behind=True)
_rabbit = who.rabbit.another(behind=True)
_bird = who.bird.another(behind=True)
_ghost = who.ghost.another(behind=True)
_ROUND = (CHEST(-25, 8), TOP(-25, -18), TOP(25, -18), CHEST(25, 8))  # of a juggler's balls

# fmt: off
GAGS = (
    Gag("rocket", "six last_part trick", room=48, beats=[
        Beat(200, "1.1", put(what.rocket, TOP(0, -4))),
        Beat(330, "cdefgab", fly(what.rocket, TOP(0, 40), -6)),
        Beat(130, "B1", hide(what.rocket), put(what.spark, TOP(0, 44))),
        Beat(400, "B.A.G.E", hide(what.spark), put(what.firework, TOP(0, 32))),
    ]),
    Gag("jack-in-the-box", "six trick", room=44, sticker=what.jack, beats=[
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
    Gag("egg", "one trick", room=28, sticker=what.egg_cracked, beats=[
        Beat(200, "e.", put(what.egg, TOP(0, 24)), fly(what.egg, TOP(0, 0), 4)),
        Beat(140, "g.g", fly(what.egg, TOP(0, 0), 4)),
        Beat(250, "1.1", swap(what.egg, what.egg_cracked)),
        Beat(200, "AB", hide(what.egg_cracked), put(who.bird_flapping, TOP(0, 2)),
             put(what.shell, TOP(0, 0)), fly(who.bird_flapping, TOP(0, 4), 9)),
        Beat(170, "", swap(who.bird_flapping, who.bird)),
        Beat(300, "AB.AB", swap(who.bird, who.bird_flapping)),
    ]),
    Gag("frog", "one trick", room=28, sticker=who.frog, beats=[
        Beat(330, "5ceg", put(who.frog_leaping, TOP(44, -10)), fly(who.frog_leaping, TOP, 22)),
        Beat(170, "", swap(who.frog_leaping, who.frog)),
        Beat(200, "121", swap(who.frog, who.frog_croaking)),
        Beat(130, "", swap(who.frog_croaking, who.frog)),
        Beat(200, "121", swap(who.frog, who.frog_croaking)),
        Beat(250, "5ceg", swap(who.frog_croaking, who.frog_leaping),
             fly(who.frog_leaping, TOP(-40, 10), 18)),
    ]),
    Gag("monkey", "thief", lacks=FACE, room=40, beats=[
        Beat(250, "CaCa", put(who.monkey, TOP(40, 20)), fly(who.monkey, TOP(0, -4), 16)),
        Beat(200, ""),
        Beat(330, "EGEG", fly(who.monkey, TOP(30, 4), 16), fly(NEWEST, NEWEST(30, 8), 16)),
        Beat(200, "E.E"),
        Beat(330, "ECa5", fly(who.monkey, TOP(54, 30), 12), fly(NEWEST, NEWEST(), 14)),
    ]),
    Gag("sunshine", "robbed", sticker=what.rainbow, beats=[
        Beat(170, "e-d-c", put(what.rain, TOP(0, 14)), put(what.cloud, TOP(0, 20)),
             fly(what.rain, TOP(0, 0))),
        Beat(170, "", put(what.rain, TOP(0, 14)), fly(what.rain, TOP(0, 0))),
        Beat(330, "efg", hide(what.rain), put(_sun, TOP(0, 12)), fly(what.cloud, TOP(34, 22))),
        Beat(250, "C-E-G--", hide(what.cloud), put(_rainbow, TOP(0, -2)), fly(_sun, TOP(0, 24))),
        Beat(330, ""),
    ]),
    Gag("teddy", "robbed", sticker=who.teddy, beats=[
        Beat(280, "G-E-F-D-", put(what.parachute, TOP(-8, 56)), put(who.teddy, TOP(-8, 36)),
             fly(what.parachute, TOP(8, 38), -3), fly(who.teddy, TOP(8, 18), -3)),
        Beat(280, "", fly(what.parachute, TOP(0, 20), -3), fly(who.teddy, TOP(0, 0), -3)),
        Beat(130, ""),
        Beat(400, "egC-C", hide(what.parachute),
             put(_hearts[0], TOP(-8, 14)), fly(_hearts[0], TOP(-20, 32)),
             put(_hearts[1], TOP(8, 14)), fly(_hearts[1], TOP(20, 32))),
        Beat(200, ""),
    ]),
    Gag("elephant", "too_large", beats=[
        Beat(250, "gec1", put(who.elephant, TOP(0, 36)), fly(who.elephant, TOP(0, -1), 6)),
        Beat(140, "1.", fly(who.elephant, TOP(-7, -3))),
        Beat(200, "2.", fly(who.elephant, TOP(10, -3), 3)),
        Beat(200, "aC-"),
        Beat(330, "gfedc", put(who.elephant, TOP(10, 0), upside_down=True),
             fly(who.elephant, FLOOR(46, 0), 14)),
        Beat(280, "1-1", put(_stars[0], FLOOR(40, 42)), fly(_stars[0], FLOOR(30, 56)),
             put(_stars[1], FLOOR(52, 42)), fly(_stars[1], FLOOR(62, 56))),
    ]),
    Gag("huge hat", "too_large trick", beats=[
        Beat(330, "Cbagfe", put(what.huge_hat, TOP(0, 20)), fly(what.huge_hat, NEWEST(0, -22), 6)),
        Beat(250, "1-"),
        Beat(200, "E", put(what.goggling, NEWEST(0, -4))),
        Beat(130, "", hide(what.goggling)),
        Beat(250, "E.G", put(what.goggling, NEWEST(0, -4))),
        Beat(280, "cegC", hide(what.goggling), fly(what.huge_hat, TOP(16, 30))),
    ]),
    Gag("bird", "last_part trick", room=26, beats=[
        Beat(140, "G.", fly(HAT, HAT(), 4)),
        Beat(140, "G.", fly(HAT, HAT(), 4)),
        Beat(130, ""),
        Beat(200, "ceg", put(_bird, HAT(0, -18)), fly(_bird, HAT(0, -1)), fly(HAT, HAT(0, 20))),
        Beat(200, "GE", swap(_bird, who.bird_flapping)),
        Beat(130, "", swap(who.bird_flapping, _bird)),
        Beat(200, "GE", swap(_bird, who.bird_flapping)),
        Beat(330, "EFGAB", fly(who.bird_flapping, HAT(50, 30), -6), fly(HAT, HAT(), 12)),
    ]),
    Gag("rabbit", "last_part trick", room=24, beats=[
        Beat(250, "ceg", put(HAT, HAT(), upside_down=True), fly(HAT, HAT(), 10)),
        Beat(170, "C.", put(_rabbit, TOP(0, -30)), fly(_rabbit, TOP(0, -18))),
        Beat(200, ""),
        Beat(140, "gCE-", fly(_rabbit, TOP(0, -4))),
        Beat(450, "E.G"),
        Beat(140, "Cg", fly(_rabbit, TOP(0, -30))),
        Beat(170, "c", hide(_rabbit), put(HAT, HAT()), fly(HAT, HAT(), 7)),
    ]),
    Gag("seesaw", "tie", sticker=who.penguin, beats=[
        Beat(330, "c-g-", put(what.seesaw_tilted, FLOOR), put(_penguins[0], FLOOR(-17, 8)),
             put(_penguins[1], FLOOR(17, 17)), fly(_penguins[1], FLOOR(17, 17), 22)),
        Beat(330, "g-c-", put(what.seesaw_tilted, FLOOR, turned=True),
             put(_penguins[1], FLOOR(17, 8)), fly(_penguins[0], FLOOR(-17, 17), 22)),
        Beat(200, "e.e", swap(what.seesaw_tilted, what.seesaw),
             put(_penguins[0], FLOOR(-17, 13)), put(_penguins[1], FLOOR(17, 13))),
        Beat(170, "", fly(_penguins[0], FLOOR(-9, 13), 4), fly(_penguins[1], FLOOR(9, 13), 4)),
        Beat(280, "C.C.E-", put(what.heart, FLOOR(0, 34)), fly(what.heart, FLOOR(0, 48))),
        Beat(250, ""),
    ]),
    Gag("squirting flower", "costume trick", wears={CHEST: (DANCER, JESTER, GIANT)}, beats=[
        Beat(200, "ce", put(what.flower, CHEST(0, -2)), fly(what.flower, CHEST(0, -2), 5)),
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
    Gag("trousers", "costume trick", wears={TROUSERS: (AUGUSTE, PIERROT, JESTER, GIANT)},
        sticker=what.underpants, beats=[
        Beat(250, "Cagec5", put(_legs, TROUSERS(0, -1)), put(what.underpants, HIPS(0, -5)),
             fly(TROUSERS, FLOOR(0, -4), 2)),
        Beat(400, ""),
        Beat(280, "G.GE-", put(what.gasp, NOSE(0, -15)),
             put(_drops[0], NOSE(-14, 4)), fly(_drops[0], NOSE(-32, 8), 10),
             put(_drops[1], NOSE(14, 4)), fly(_drops[1], NOSE(32, 8), 10)),
        Beat(330, "", hide(_drops[0]), hide(_drops[1])),
        Beat(170, "5cgC", fly(TROUSERS, TROUSERS())),
    ]),
    Gag("toot", "costume trick", wears={HIPS: (BABY, DANCER, JESTER)}, sticker=what.toot, beats=[
        Beat(200, "1.", put(_toot, HIPS(14, -6)), fly(_toot, HIPS(28, -4))),
        Beat(280, "", hide(_toot)),
        Beat(330, "1212121211", put(what.toot, HIPS(28, -8)), fly(what.toot, HIPS(38, -6)),
             fly(NEWEST, NEWEST(), 20)),
        Beat(400, ""),
        Beat(170, "G", hide(what.toot), put(_toot, HIPS(14, -6)), fly(_toot, HIPS(28, -4))),
    ]),
    Gag("pie", "trick", beats=[
        Beat(200, "c.e", put(what.pie, NOSE(50, -10))),
        Beat(200, "Cge", fly(what.pie, NOSE(4, -6), 12)),
        Beat(330, "1-", put(what.splat, NOSE(0, -15)),
             put(what.pie, NOSE(4, -24), upside_down=True), fly(what.pie, FLOOR(38, -2), 14)),
        Beat(200, "G", put(what.goggling, NOSE(0, 0))),
        Beat(170, "ea", put(what.licking, NOSE(0, -11))),
        Beat(170, "ea", put(what.licking, NOSE(0, -11), turned=True)),
        Beat(170, "eC", put(what.licking, NOSE(0, -11))),
    ]),
    Gag("bubble gum", "parade trick", sticker=what.bubbles[2], beats=[
        Beat(200, "c-", put(what.bubbles[0], NOSE(0, -11))),
        Beat(200, "e-", hide(what.bubbles[0]), put(what.bubbles[1], NOSE(0, -16))),
        Beat(350, "g-abC", hide(what.bubbles[1]), put(what.bubbles[2], NOSE(0, -21))),
        Beat(130, "B1", hide(what.bubbles[2]), put(what.bang, NOSE(0, -22))),
        Beat(420, "..gE", hide(what.bang), put(what.gum, NOSE(0, -11))),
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
        Beat(450, "GAGEFGA", put(who.butterfly, NOSE(40, 10)), fly(who.butterfly, NOSE(0, -8), 12)),
        Beat(130, ""),
        Beat(130, "C", swap(who.butterfly, who.butterfly_folded)),
        Beat(130, "", swap(who.butterfly_folded, who.butterfly)),
        Beat(130, "E", swap(who.butterfly, who.butterfly_folded)),
        Beat(400, "EFGAB", swap(who.butterfly_folded, who.butterfly),
             fly(who.butterfly, NOSE(-34, 14), 8)),
    ]),
    Gag("juggling", "parade trick", sticker=what.three_balls, beats=[
        Beat(330, tune, *(
            move
            for step, ball in enumerate(what.balls, turn)
            for move in (put(ball, _ROUND[step % 4]),
                         fly(ball, _ROUND[(step + 1) % 4], (0, 16, 0, -4)[step % 4]))
        ))
        for turn, tune in enumerate(("c.g", "d.a", "e.b", "g.C-"))
    ]),
    Gag("in love", "parade trick", beats=[
        Beat(250, "5.5", put(_hearts[0], NOSE(-7, -1)), put(_hearts[1], NOSE(7, -1))),
        Beat(130, "", hide(_hearts[0]), hide(_hearts[1])),
        Beat(250, "5.5", put(_hearts[0], NOSE(-7, -1)), put(_hearts[1], NOSE(7, -1))),
        Beat(400, "egCEG", fly(_hearts[0], NOSE(-30, 18), -6), fly(_hearts[1], NOSE(30, 18), -6)),
        Beat(200, ""),
    ]),
    Gag("medal", "parade", beats=[
        Beat(330, "g.g.g", put(what.medal, CHEST(36, 10)), fly(what.medal, CHEST(0, -12), 14)),
        Beat(200, "C---"),
        Beat(330, "E.G.B", *(put(star, CHEST(0, -8)) for star in _stars),
             fly(_stars[0], CHEST(-22, 6), 8), fly(_stars[1], CHEST(22, 6), 8)),
        Beat(400, ""),
    ]),
    Gag("flowers", "robbed parade", lacks=FACE, beats=[
        Beat(250, "ceg", put(_tulips[0], FLOOR(-20, 0))),
        Beat(250, "egC", put(_tulips[1], FLOOR(20, 0))),
        Beat(400, "E.C.E-", put(what.heart, FLOOR(0, 24)), fly(what.heart, FLOOR(0, 44))),
        Beat(250, ""),
    ]),
    Gag("slipping hat", "last_part trick", wears={FACE: (BABY, DANCER), HAT: (JESTER, GIANT)},
        sticker=what.jesters_hat, beats=[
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
        Beat(330, "cdefgab", fly(NEWEST, TOP(0, 16))),
        Beat(200, "B.B", put(NEWEST, TOP(0, 16), upside_down=True)),
        Beat(200, "bge", hide(_ray), fly(NEWEST, NEWEST())),
        Beat(250, "GABB", fly(who.saucer, TOP(-50, 60))),
        Beat(140, "c", hide(who.saucer), put(NEWEST, NEWEST()), fly(NEWEST, NEWEST(), 6)),
    ]),
    Gag("dinosaur", _ANY_TIME, odds=90, beats=[
        Beat(280, "1.2.", put(who.dinosaur, FLOOR(66, 0)), fly(who.dinosaur, NEWEST(42, -18), 14)),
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
