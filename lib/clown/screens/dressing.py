"""The dressing room: flip each part through its six cards, or shake up a surprise."""

from engine import Die
from engine.dice import PIPS, ROUNDS

from ..graphics.motion import hop
from ..graphics.scene import place, show
from ..graphics.text import GOLD, Text
from ..runtime import sound
from ..runtime.waits import Rest
from ..session import Session
from ..widgets.cursor import Cursor
from ..widgets.figure import Figure, dice_picture
from ..widgets.rack import Rack
from ..widgets.spotlight import SWEEP_HOPS, Spotlight
from ..widgets.stage import Stage

NEEDS = ("stage", "session")
_SHAKE, _LEAVE = ROUNDS, ROUNDS + 1  # the hand's stops after the parts
_YELLOW = 2  # the seat whose spotlight is


async def run(stage: Stage, session: Session) -> str:
    room, stop = DressingRoom(stage, session.new_die()), ROUNDS - 1
    room.point_at(stop)
    await Rest()
    await room.light_up()
    while True:
        room.point_at(stop)
        action = await stage.prompts.browse("flip" if stop < _SHAKE else "go", "DOWN")
        if action == "B" or (action == "A" and stop == _LEAVE):
            return "title"
        if action in ("UP", "DOWN"):
            stage.sound.play(sound.TICK)
            stop = _neighbour(stop, action)
        elif action in ("A", "RIGHT", "LEFT") and stop < _SHAKE:
            room.flip(stop, -1 if action == "LEFT" else 1)
        elif action == "A":
            await room.shake()


def _neighbour(stop: int, action: str) -> int:
    """Down the clown from hat to shoes, then the two tiles."""
    order = list(range(ROUNDS - 1, -1, -1)) + [_SHAKE, _LEAVE]
    return order[(order.index(stop) + (1 if action == "DOWN" else -1)) % len(order)]


class DressingRoom:
    def __init__(self, stage: Stage, die: Die) -> None:
        self._scene = scene = stage.scene
        self._sound = stage.sound
        self._die = die
        self._pips = [die.roll() for _ in range(ROUNDS)]
        scene.add("stick", scene.icon // 4, scene.floor)
        self._spotlight = Spotlight(scene, "beam_wide")
        self._width = scene.pack.width("blank_wide")
        x = scene.stage - scene.tile - 2 - self._width // 2
        self._figure = Figure(scene, "part_wide", x, scene.floor)
        self._score = Text(scene, x, scene.height - 1, GOLD)
        self._dress()
        x = scene.stage - scene.tile // 2 - 1
        self._tiles = [
            scene.add("tile." + name, x, scene.floor - 2 - row * (scene.tile + 4))
            for row, name in ((1, "shake"), (0, "leave"))
        ]
        self._rack, self._racked = Rack(scene), -1
        self._star = scene.add("star", 0, 0)
        self._cursor = Cursor(scene)
        self._hand = scene.add("icon.hand", 0, 0)

    async def light_up(self) -> None:
        self._spotlight.turn_to(_YELLOW, self._figure.x)
        await hop(self._scene, self._hand, SWEEP_HOPS)

    def point_at(self, stop: int) -> None:
        show(self._hand, stop < _SHAKE)
        show(self._star, stop < _SHAKE)
        self._cursor.point_at(self._tiles[stop - _SHAKE] if stop >= _SHAKE else None)
        if stop >= _SHAKE:
            return
        part, icon = self._figure.parts[stop], self._scene.icon
        x = self._figure.x - (self._width + icon) // 2
        place(self._hand, x, part.y + (part.tile_height + icon) // 2)
        if stop != self._racked:
            self._racked = stop
            for pips in PIPS:
                self._rack.show(stop, pips)
        x, y = self._rack.position(self._pips[stop])
        place(self._star, x + icon // 3, y + icon // 4)

    def flip(self, part: int, step: int) -> None:
        self._pips[part] = (self._pips[part] - 1 + step) % len(PIPS) + 1
        self._sound.play(sound.SCALE[self._pips[part]] + "-")
        self._undress(part)
        self._dress()

    async def shake(self) -> None:
        self._pips = [self._die.roll() for _ in range(ROUNDS)]
        self._undress(0)
        await Rest()
        self._sound.play(sound.ROLL)
        await hop(self._scene, self._tiles[0], 2)
        for part in range(ROUNDS):
            await Rest()
            self._dress(part + 1)
            self._sound.play(sound.SCALE[part])

    def _undress(self, part: int) -> None:
        while len(self._figure.parts) > part:
            self._scene.remove(self._figure.take_off())

    def _dress(self, parts: int = ROUNDS) -> None:
        for part in range(len(self._figure.parts), parts):
            self._figure.add(dice_picture(part, self._pips[part]))
        self._score.show(str(sum(self._pips[:parts])))
