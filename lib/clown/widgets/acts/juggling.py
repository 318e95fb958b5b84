"""Juggling. A press throws all that the clown holds, and each round that it catches earns more.

Once its hands are full, one thing lands on its head in each round, and a sillier one comes.
"""

from displayio import TileGrid
from micropython import const

from clown.graphics.motion import WHOLE, Tween, animate, glide, rise
from clown.graphics.scene import foot, middle, place
from clown.runtime import sound
from clown.widgets.performer import HAT
from clown.widgets.props import Props
from clown.widgets.ring import Ring

# The props are a bang, the balls, and then ever sillier things.
_BANG = const(0)
_FIRST_BALL = const(1)
_THINGS = const(13)

_MOST_AT_ONCE = const(5)
_FLIGHT_MS = const(900)
_PASS_MS = const(180)
_BETWEEN_THROWS_MS = const(150)
_BONK_MS = const(450)
_HAND = const(42)  # A hand is so many hundredths of the arms' width from the middle.
_HAND_LIFT = const(2)
_BONK = const("1.C.g")


class Act:
    def __init__(self, ring: Ring) -> None:
        self._ring, self._scene = ring, ring.scene
        self._props = Props(ring.scene, "juggling", _FIRST_BALL + _THINGS)
        self._clown = clown = ring.enter(headroom=2 * ring.scene.icon)
        self._thrower = clown.spot(clown.arms, -_HAND, 60)
        self._catcher = clown.spot(clown.arms, _HAND, 60)
        left_hand, _, right_hand = clown.free_hands()
        self._hands = left_hand, right_hand
        self._held: list[TileGrid] = []  # They stand on one another in the throwing hand.
        self._things: list[TileGrid] = []  # The oldest comes first.
        self._earned = self._presses = self._throws_owed = 0
        self._is_throwing = False
        self._hold(self._new_thing())

    def press(self) -> None:
        self._presses += 1
        self._throws_owed = len(self._things)
        # The hands take turns to go up or down, as both at once would be too much for a frame.
        hand, rest = self._hands[self._presses % 2], self._clown.arms.y
        hand.y = rest - _HAND_LIFT if hand.y == rest else rest
        self._ring.sound.play(sound.SCALE[self._presses % len(sound.SCALE)])
        if not self._is_throwing:
            self._ring.start(self._throw_all())

    async def _throw_all(self) -> None:
        self._is_throwing = True
        while self._throws_owed:
            if self._held:
                self._throws_owed -= 1
                self._ring.start(self._throw(self._held.pop()))
            await self._ring.pause(_BETWEEN_THROWS_MS)
        self._is_throwing = False

    async def _throw(self, thing: TileGrid) -> None:
        scene = self._scene
        ends_round = thing is self._things[0]
        if ends_round and len(self._things) == _MOST_AT_ONCE:
            await self._drop(self._things.pop(0))
        else:
            await self._fly(thing)
            await glide(scene, thing, *self._thrower, _PASS_MS, -scene.icon // 3)
            self._hold(thing)
        if ends_round and len(self._things) < _MOST_AT_ONCE:
            await self._earn()

    def _fly(self, thing: TileGrid) -> Tween:
        """Throw a thing up to the roof, in a curve that swings wide of the clown's face."""
        x, y = middle(thing), foot(thing)
        dx, dy = self._catcher[0] - x, self._catcher[1] - y
        height = max(y + dy // 2 - thing.tile_height - self._scene.icon // 4, 0)
        swing = min(x - thing.tile_width // 2, self._scene.icon)

        def draw(progress: int) -> None:
            aside = rise(2 * progress % WHOLE, swing if 2 * progress > WHOLE else -swing)
            lift = rise(progress, height)
            place(thing, x + dx * progress // WHOLE + aside, y + dy * progress // WHOLE - lift)

        return animate(self._scene, _FLIGHT_MS, draw)

    async def _drop(self, thing: TileGrid) -> None:
        """Let a thing land on the clown's head, and bounce out of the ring."""
        ring, scene, clown = self._ring, self._scene, self._clown
        x, y = clown.spot(clown.parts[HAT], 0, 60)
        y = max(y, scene.icon)
        await glide(scene, thing, x, y, _BONK_MS, scene.floor // 3)
        ring.sound.play(_BONK)
        bang = self._props.add(_BANG, x, y + scene.icon // 2)
        await glide(scene, thing, -scene.icon, scene.floor // 2, _BONK_MS, scene.icon)
        ring.remove(thing)
        ring.remove(bang)

    async def _earn(self) -> None:
        """Let an animal toss in the next thing."""
        ring, scene, seat = self._ring, self._scene, self._earned % len(self._ring.animals)
        thing = self._new_thing()
        thing.x, thing.y = ring.animals[seat].x, scene.floor - thing.tile_height
        ring.cheer(seat)
        ring.sound.play(sound.GAIN)
        await glide(scene, thing, *self._thrower, 2 * _PASS_MS, scene.icon)
        self._hold(thing)
        if self._earned % _MOST_AT_ONCE == 0:
            await ring.take_a_bow()

    def _new_thing(self) -> TileGrid:
        thing = self._props.add(_FIRST_BALL + self._earned % _THINGS, 0, 0)
        self._things.append(thing)
        self._earned += 1
        return thing

    def _hold(self, thing: TileGrid) -> None:
        x, y = self._thrower
        place(thing, x, self._held[-1].y + 2 if self._held else y)
        self._held.append(thing)
