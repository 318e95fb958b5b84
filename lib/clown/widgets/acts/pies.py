"""Pies. At each press an animal throws one, until the elephant comes to wash the clown.

Each helping is larger than the last, and has another flavour. The face chooses the first.
"""

from displayio import Palette, TileGrid
from micropython import const

from clown.graphics.motion import glide
from clown.graphics.scene import foot, middle, show
from clown.widgets.performer import HAT
from clown.widgets.props import Props
from clown.widgets.ring import Ring

# The props are the elephant and its water, a pie and its splat.
_ELEPHANT = const(0)
_WATER = const(1)
_PIE = const(2)
_SPLAT = const(3)

# A flavour is a cream and its shade. The pictures have the first.
_FLAVOURS = ((0xFFFFFF, 0xC0C4DC), (0xFF84C0, 0xE04890), (0xFFDC30, 0xFF8C18), (0xB060F8, 0x7838C0))

_FIRST_HELPING = const(5)
_MORE_EACH_HELPING = const(2)
_FLIGHT_MS = const(320)
_LINGER_MS = const(250)
_WHOOSH, _PLOP, _SQUIRT, _TRUMPET = "ceg", "3.1", "CbC", "g-C---"


class Act:
    def __init__(self, ring: Ring) -> None:
        self._ring, self._scene = ring, ring.scene
        self._props = Props(ring.scene, "pies", _SPLAT + 1)
        clown = ring.enter(headroom=ring.scene.icon)
        face, hat, arms = clown.face, clown.parts[HAT], clown.arms
        self._marks = [
            clown.spot(part, right, up)
            for part, right, up in (
                (face, -25, 25), (hat, 5, 15), (arms, 15, 0), (face, 27, 5), (face, 0, -10),
                (arms, -25, 10), (face, 25, 65), (face, -22, 75), (arms, 40, 30),
            )
        ]  # fmt: skip
        self._flavour = clown.costume(clown.anatomy.face)
        self._palette = self._mix_cream()
        self._helping, self._thrown = _FIRST_HELPING, 0
        self._splats: list[TileGrid] = []
        self._elephant: TileGrid | None = None
        self._ready = self._serve()

    def press(self) -> None:
        if self._elephant:
            self._ring.start(self._squirt(self._ready, self._splats.pop()))
            if not self._splats:
                self._ring.start(self._dismiss(self._elephant))
        else:
            self._ring.start(self._throw(self._ready))
            if len(self._splats) == self._helping:
                self._call_elephant()
        self._ready = self._serve()

    def _serve(self) -> TileGrid:
        """Show what the next press will throw, in the elephant's trunk or on the next animal."""
        scene, animals = self._scene, self._ring.animals
        if self._elephant:
            y = scene.floor - self._elephant.tile_height // 2
            return self._props.add(_WATER, self._elephant.x, y)
        x = middle(animals[self._thrown % len(animals)])
        return self._props.add(_PIE, x, scene.floor + 1, self._palette)

    def _mix_cream(self) -> Palette:
        """Make a copy of the pies' palette, with the colours of this helping's flavour."""
        plain = self._scene.pack.palette("pies", _SPLAT)
        cream = dict(zip(_FLAVOURS[0], _FLAVOURS[self._flavour % len(_FLAVOURS)]))
        palette = Palette(len(plain))
        for index in range(len(plain)):
            colour = plain[index] or 0
            palette[index] = cream.get(colour, colour)
        palette.make_transparent(0)
        return palette

    async def _throw(self, pie: TileGrid) -> None:
        ring, scene = self._ring, self._scene
        x, y = self._marks[len(self._splats)]
        splat = self._props.add(_SPLAT, x, y, self._palette)
        splat.y, splat.flip_x, splat.hidden = max(splat.y, 0), self._thrown % 2 == 1, True
        self._splats.append(splat)
        ring.cheer(self._thrown)
        self._thrown += 1
        ring.sound.play(_WHOOSH)
        await glide(scene, pie, x, foot(splat) - splat.tile_height // 4, _FLIGHT_MS, scene.icon)
        ring.remove(pie)
        show(splat, True)
        ring.sound.play(_PLOP)

    def _call_elephant(self) -> None:
        scene = self._scene
        x = scene.stage - scene.pack.width("pies", _ELEPHANT) // 2
        self._elephant = self._props.add(_ELEPHANT, x, scene.floor)
        self._ring.sound.play(_TRUMPET)

    async def _squirt(self, water: TileGrid, splat: TileGrid) -> None:
        scene = self._scene
        self._ring.sound.play(_SQUIRT)
        await glide(scene, water, middle(splat), foot(splat), _FLIGHT_MS, scene.icon)
        self._ring.remove(water)
        self._ring.remove(splat)

    async def _dismiss(self, elephant: TileGrid) -> None:
        """Make the next helping ready, and send the elephant off once its water has landed."""
        self._elephant = None
        self._flavour += 1
        self._palette = self._mix_cream()
        self._helping = min(self._helping + _MORE_EACH_HELPING, len(self._marks))
        await self._ring.pause(_FLIGHT_MS + _LINGER_MS)
        self._ring.remove(elephant)
        await self._ring.take_a_bow()
