"""The dressing room: flip each part through its six cards, or shake up a surprise."""

from engine import Die
from engine.dice import PIPS, ROUNDS

from .. import sound
from ..pictures import FLIP, GO, HAND, TILES
from ..scene import foot, middle, place
from ..toy import Toy
from .card_rack import CardRack
from .figure import Figure
from .motion import hop
from .text import GOLD, add_label

_SHAKE, _LEAVE = ROUNDS, ROUNDS + 1  # the hand's stops after the parts


def run(toy: Toy) -> str:
    room = DressingRoom(toy)
    stop = ROUNDS - 1
    while True:
        room.point_at(stop)
        action = toy.browse(FLIP if stop < _SHAKE else GO, "DOWN")
        if action == "B" or (action == "A" and stop == _LEAVE):
            return "title"
        if action in ("UP", "DOWN"):
            toy.sound.play(sound.TICK)
            stop = _neighbour(stop, action)
        elif action in ("A", "RIGHT", "LEFT") and stop < _SHAKE:
            room.flip(stop, -1 if action == "LEFT" else 1)
        elif action == "A":
            room.shake()


def _neighbour(stop: int, action: str) -> int:
    """Down the clown from hat to shoes, then the two tiles."""
    order = list(range(ROUNDS - 1, -1, -1)) + [_SHAKE, _LEAVE]
    return order[(order.index(stop) + (1 if action == "DOWN" else -1)) % len(order)]


class DressingRoom:
    def __init__(self, toy: Toy) -> None:
        self._toy = toy
        self._scene = scene = toy.set_stage()
        self._die = Die(toy.seed())
        self._pips = [self._die.roll() for _ in range(ROUNDS)]
        scene.add("stick", 0, scene.icon // 4, scene.floor)
        self._width = scene.art.size("beam_wide")[0]
        x = scene.stage - scene.tile - 2 - self._width // 2
        scene.add("beam_wide", 2, x, scene.floor)
        self._figure = Figure(scene, "part_wide", x, scene.floor, self._pictures())
        self._score = add_label(scene, str(sum(self._pips)), x, scene.height - 1, GOLD)
        x = scene.stage - scene.tile // 2 - 1
        self._tiles = [
            scene.add("tile", TILES.index(name), x, scene.floor - 2 - row * (scene.tile + 4))
            for row, name in ((1, "shake"), (0, "leave"))
        ]
        self._rack = CardRack(scene)
        self._star = scene.add("star", 0, 0, 0)
        self._cursor = scene.add("cursor", 0, 0, 0)
        self._hand = scene.add("icon", HAND, 0, 0)

    def point_at(self, stop: int) -> None:
        at_tile = stop >= _SHAKE
        self._hand.hidden = self._star.hidden = at_tile
        self._cursor.hidden = not at_tile
        if at_tile:
            tile = self._tiles[stop - _SHAKE]
            place(self._cursor, middle(tile), foot(tile) + 2)
            return
        part, icon = self._figure.parts[stop], self._scene.icon
        x = self._figure.x - (self._width + icon) // 2
        place(self._hand, x, part.y + (part.tile_height + icon) // 2)
        for pips in PIPS:
            self._rack.show(stop, pips)
        x, y = self._rack.position(self._pips[stop])
        place(self._star, x + icon // 3, y + icon // 4)

    def flip(self, part: int, step: int) -> None:
        self._pips[part] = (self._pips[part] - 1 + step) % len(PIPS) + 1
        self._toy.sound.play(sound.SCALE[self._pips[part]] + "-")
        self._undress(part)
        self._toy.wait(1)  # taking off and putting on are too much for one frame
        for picture in self._pictures()[part:]:
            self._figure.add(picture)

    def shake(self) -> None:
        self._pips = [self._die.roll() for _ in range(ROUNDS)]
        self._undress(0)
        self._toy.sound.play(sound.ROLL)
        hop(self._toy, self._tiles[0], 12)
        for part, picture in enumerate(self._pictures()):
            self._figure.add(picture)
            self._toy.sound.play(sound.SCALE[part])
            self._toy.wait(3)

    def _undress(self, part: int) -> None:
        while len(self._figure.parts) > part:
            self._scene.remove(self._figure.take_off())
        self._score.text = str(sum(self._pips))

    def _pictures(self) -> list[int]:
        return [part * len(PIPS) + pips - 1 for part, pips in enumerate(self._pips)]
