"""Seat by seat: a child, an eager robot, a clever robot or nobody."""

from .. import sound
from ..pictures import FLIP, GO, TILES
from ..play import EAGER, KINDS, PERSON
from ..scene import foot, middle, place
from ..toy import Toy
from .menu import STEPS
from .seating import EMPTY, SEATS, Seating, remember, remembered
from .text import add_caption, translate


def run(toy: Toy) -> str:
    scene, settings = toy.set_stage(), toy.settings
    fewest = 2 if settings["game"] == "dice" else 1
    kinds = remembered(settings)
    kinds += [EAGER] * (fewest - len(kinds))
    seating = Seating(scene)
    go = scene.add("tile", TILES.index("resume"), scene.panel, (toy.prompts.top + scene.tile) // 2)
    cursor = scene.add("cursor", 0, 0, 0)
    caption = add_caption(scene)
    index = 0
    while True:
        seating.show(kinds)
        # The cursor visits the taken seats, the first empty one, and then "go".
        stops = seating.sprites[: min(len(kinds) + 1, SEATS)] + [go]
        stop = stops[index]
        place(cursor, middle(stop), foot(stop) + 2)
        caption.text = translate(
            settings["language"], "go" if stop is go else (kinds + [EMPTY])[index]
        )
        action = toy.browse(GO if stop is go else FLIP)
        if action == "B":
            return "players"
        if action == "A" and stop is go:
            remember(settings, kinds)
            return toy.start(settings["game"], kinds)
        if action == "A":
            toy.sound.play(sound.ANIMALS[index])
            _flip(kinds, index, fewest)
        elif action in STEPS:
            toy.sound.play(sound.TICK)
            index = (index + STEPS[action]) % len(stops)


def _flip(kinds: list[str], seat: int, fewest: int) -> None:
    if seat == len(kinds):
        kinds.append(PERSON)
    elif kinds[seat] == KINDS[-1] and fewest <= seat == len(kinds) - 1:
        kinds.pop()  # only the last seat can be emptied, so there are no gaps
    else:
        kinds[seat] = KINDS[(KINDS.index(kinds[seat]) + 1) % len(KINDS)]
