"""The trampoline. Each jump is higher than the last, and reaches something new in the sky.

The clown shoots up to the roof and stays there, while the trampoline drops away and the sky goes
by. A press in the air is the splits or a somersault, and earns the next jump.
"""

from micropython import const

from clown.graphics.motion import animate, rise
from clown.graphics.scene import foot, show
from clown.runtime import sound
from clown.widgets.performer import HAT, ROLLER_SKATES, SHOES
from clown.widgets.props import Props
from clown.widgets.ring import Ring

# The props are the trampoline, its sagging middle, and then the sights from the lowest up.
_TRAMPOLINE = const(0)
_SAG = const(1)
_FIRST_SIGHT = const(2)
_SIGHTS = const(8)

_STAR_COLUMNS = const((1, 12, 4))  # These are sixteenths of the stage.
_SHORTEST_JUMP_MS = const(450)
_LONGER_EACH_MS = const(200)
_SAG_MS = const(55)
_PIXELS_IN_A_FRAME = const(1200)  # Once so much of the clown has moved, the rest waits a frame.
_PRESSES_FOR_A_SOMERSAULT = const(4)  # They count within one jump.
_JUMPS_FOR_APPLAUSE = const(4)
_NOTES = const("1234567cdefgabC")
_NOTES_OF_A_BOING = const(6)


class Act:
    def __init__(self, ring: Ring) -> None:
        self._ring, self._scene = ring, ring.scene
        scene, columns = ring.scene, (ring.scene.stage // 7, ring.scene.stage * 6 // 7)
        props = Props(scene, "trampoline", _FIRST_SIGHT + _SIGHTS)
        self._storey = scene.floor * 2 // 3  # Each sight hangs so far above the last.
        self._stars = [scene.add("star", scene.stage * x // 16, 0) for x in _STAR_COLUMNS]
        self._sights = [
            props.add(_FIRST_SIGHT + number, columns[number % 2], 0) for number in range(_SIGHTS)
        ]
        self._mat = mat = props.add(_TRAMPOLINE, scene.stage // 2, scene.floor)
        self._sag = props.add(_SAG, scene.stage // 2, scene.floor - 2)
        self._sag.hidden = True
        self._clown = clown = ring.enter(1, mat.tile_height * 2 // 3)
        self._feet = clown.free_feet()
        self._standing = [(part, part.y) for part in self._feet + clown.parts[1:]]
        self._headroom = max(clown.body.y + clown.top - clown.parts[HAT].tile_height, 0)
        self._level = self._presses = 0
        self._is_jumping = self._jumps_again = self._is_aloft = self._is_upside_down = False
        self._look_up(0)

    def press(self) -> None:
        self._jumps_again = True
        if not self._is_jumping:
            self._ring.start(self._keep_jumping())
            return
        self._presses += 1
        self._ring.sound.play(sound.CHOOSE)
        self._spread_feet(self._presses % 2 == 1)
        if self._presses == _PRESSES_FOR_A_SOMERSAULT and self._is_aloft:
            self._is_upside_down = True
            self._ring.start(self._move_clown())

    async def _keep_jumping(self) -> None:
        self._is_jumping = True
        while self._jumps_again:
            self._jumps_again, self._presses = False, 0
            self._level = self._level % _SIGHTS + 1
            await self._jump(self._level)
            if self._level % _JUMPS_FOR_APPLAUSE:
                self._ring.cheer(self._level)
            else:
                self._ring.start(self._ring.applaud())
        self._is_jumping = False

    async def _jump(self, level: int) -> None:
        self._ring.sound.play(_NOTES[level : level + _NOTES_OF_A_BOING])
        show(self._sag, True)
        await self._ring.pause(_SAG_MS)
        show(self._sag, False)
        self._is_aloft = True
        await self._move_clown()
        height, ms = level * self._storey, _SHORTEST_JUMP_MS + _LONGER_EACH_MS * level
        await animate(self._scene, ms, lambda progress: self._look_up(rise(progress, height)))
        self._is_aloft = self._is_upside_down = False
        self._spread_feet(False)
        await self._move_clown()

    async def _move_clown(self) -> None:
        """Bring the parts to their places a few at a time, so that the clown is like a spring.

        In the air, the hat lifts off by its own height.
        """
        clown, pixels = self._clown, 0
        for part, y in reversed(self._standing) if self._is_aloft else self._standing:
            if self._is_aloft and part is clown.parts[HAT]:
                y -= part.tile_height
            if self._is_upside_down:
                y = clown.top - y - part.tile_height
            part.y, part.flip_y = y - self._headroom * self._is_aloft, self._is_upside_down
            pixels += part.width * part.tile_width * part.tile_height
            if pixels >= _PIXELS_IN_A_FRAME:
                pixels = 0
                await self._ring.next_frame()

    def _look_up(self, pixels: int) -> None:
        floor = self._scene.floor
        self._mat.y += floor + pixels - foot(self._mat)
        for number, sight in enumerate(self._sights):
            sight.y = floor * 3 // 4 - (number + 1) * self._storey + pixels
        for number, star in enumerate(self._stars):
            star.y = (floor * (2 * number + 1) // (2 * len(self._stars)) + pixels // 2) % floor

    def _spread_feet(self, apart: bool) -> None:
        """Do the splits, or end them. Roller skates run much further apart."""
        has_skates = self._clown.costume(SHOES) == ROLLER_SKATES
        reach = self._scene.icon // (4 if has_skates else 10) if apart else 0
        self._feet[0].x, self._feet[1].x = -self._feet[0].width - reach, reach
