"""The dressing room: flip each part through its six cards, or shake up a surprise."""

from engine.dice import PIPS, ROUNDS
from engine.die import Die

from ..anatomy import DICE
from ..gallery import DRESSED_UP
from ..graphics.motion import animate, glide, hop
from ..graphics.scene import foot, middle, place, show
from ..graphics.text import LETTER_HEIGHT, Text
from ..graphics.tween import WHOLE
from ..runtime import sound
from ..runtime.waits import Rest
from ..session import Session
from ..stage.figure import Figure
from ..stage.stage import Stage
from ..widgets.cursor import Cursor
from ..widgets.rack import Rack
from ..widgets.spotlight import Spotlight

_TILES = ("shake", "gallery", "leave")
_SHAKE, _KEEP, _LEAVE = range(ROUNDS, ROUNDS + 3)  # the hand's stops after the parts
_YELLOW = 2  # the seat whose spotlight is


async def run(stage: Stage, session: Session) -> str:
    room, stop = DressingRoom(stage, session.new_die()), ROUNDS - 1
    await Rest()
    await room.open()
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
        elif action == "A" and stop == _SHAKE:
            await room.shake()
        elif action == "A":
            session.gallery.add(DICE, room.figure.pictures, DRESSED_UP)
            await room.take_a_bow()


def _neighbour(stop: int, action: str) -> int:
    """Down the clown from hat to shoes, then the tiles."""
    order = list(range(ROUNDS - 1, -1, -1)) + [_SHAKE, _KEEP, _LEAVE]
    return order[(order.index(stop) + (1 if action == "DOWN" else -1)) % len(order)]


class DressingRoom:
    def __init__(self, stage: Stage, die: Die) -> None:
        self._scene = scene = stage.scene
        self._sound, self._life = stage.sound, stage.life
        self._die = die
        self._pips = [die.roll() for _ in range(ROUNDS)]
        self._spotlight = Spotlight(scene, "beam_wide")
        self._width = scene.pack.width("blank_wide")
        x = scene.pack.number("fitting_x")
        self._parts = scene.add_group()
        self.figure = Figure(scene, DICE, x, scene.floor, self._parts)
        self._score = Text(
            scene,
            x,
            max(scene.height - 1, scene.floor + LETTER_HEIGHT),
            scene.pack.number("caption_ink"),
        )
        x = scene.stage - scene.tile // 2 - 1
        pitch = min(scene.tile + 4, (scene.floor - 4) // len(_TILES) + 1)
        self._tiles = [
            scene.add("tile." + name, x, scene.floor - 2 - (len(_TILES) - 1 - row) * pitch)
            for row, name in enumerate(_TILES)
        ]
        self._rack, self._racked = Rack(scene), -1
        self._show_rack(ROUNDS - 1)

    async def open(self) -> None:
        scene = self._scene
        scene.add("stick", scene.icon // 4, scene.floor)
        self._star = scene.add("star", 0, 0)
        self._cursor = Cursor(scene)
        self._hand = scene.add("icon.hand", 0, 0)
        await animate(self._scene, 400, lambda progress: self._dress(progress * ROUNDS // WHOLE))
        await self._spotlight.turn_to(_YELLOW, self.figure.x)

    async def take_a_bow(self) -> None:
        """A heart flies from the clown to the gallery's picture."""
        scene, frame = self._scene, self._tiles[_KEEP - _SHAKE]
        await Rest()
        self._sound.play(sound.COMFORT)
        heart = scene.add("icon.heart", self.figure.x, (self.figure.top + scene.floor) // 2)
        await glide(scene, heart, middle(frame), foot(frame) - scene.icon // 3, 500, scene.icon)
        scene.remove(heart)
        await hop(scene, frame, 2)

    def point_at(self, stop: int) -> None:
        show(self._hand, stop < _SHAKE)
        show(self._star, stop < _SHAKE)
        self._cursor.point_at(self._tiles[stop - _SHAKE] if stop >= _SHAKE else None)
        if stop >= _SHAKE:
            return
        part, icon = self.figure.parts[stop], self._scene.icon
        x = self.figure.x - (self._width + icon) // 2
        place(self._hand, x, part.y + (part.tile_height + icon) // 2)
        self._show_rack(stop)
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

    def _show_rack(self, part: int) -> None:
        if part != self._racked:
            self._racked = part
            for pips in PIPS:
                self._rack.show(part, pips)

    def _undress(self, part: int) -> None:
        while len(self.figure.parts) > part:
            self._parts.remove(self.figure.take_off())

    def _dress(self, parts: int = ROUNDS) -> None:
        for part in range(len(self.figure.parts), parts):
            self.figure.add(DICE.picture(part, self._pips[part]))
        if parts == ROUNDS:
            self._score.show(str(sum(self._pips)))
            self._life.clear()
            self._life.add_clown(self.figure)
