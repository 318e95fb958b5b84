"""The trampoline. Each jump is higher than the last, and reaches something new in the sky.

Once the clown is under the roof, the eye follows it: it stays there, and the sky comes down.
A press in the air is a kick or a somersault, and earns the next jump.
"""

from micropython import const

from ...graphics.motion import animate, rise
from ...graphics.scene import foot, show
from ...runtime import sound
from ..performer import HAT, ROLLER_SKATES, SHOES
from ..ring import Ring

# The props are the trampoline, taut and sagging, and then the sights from the lowest up.
_TAUT = const(0)
_SAGGING = const(1)
_FIRST_SIGHT = const(2)
_SIGHTS = const(8)

_STAR_COLUMNS = (1, 12, 4, 15)  # These are sixteenths of the stage.
_SHORTEST_JUMP_MS = const(650)
_LONGER_EACH_MS = const(160)
_SAG_MS = const(110)
_PRESSES_FOR_A_SOMERSAULT = const(4)
_JUMPS_FOR_APPLAUSE = const(4)
_NOTES = "1234567cdefgabC"
_NOTES_OF_A_BOING = const(6)


class Act:
    def __init__(self, ring: Ring) -> None:
        self._ring, self._scene = ring, ring.scene
        scene, columns = ring.scene, (ring.scene.stage // 7, ring.scene.stage * 6 // 7)
        self._storey = scene.floor * 5 // 9  # Each sight hangs so far above the last.
        self._stars = [scene.add("star", scene.stage * x // 16, 0) for x in _STAR_COLUMNS]
        self._sights = [
            scene.add("trampoline", columns[number % 2], 0, _FIRST_SIGHT + number)
            for number in range(_SIGHTS)
        ]
        self._mats = [
            scene.add("trampoline", scene.stage // 2, scene.floor, mat) for mat in (_TAUT, _SAGGING)
        ]
        self._clown = clown = ring.enter(1, self._mats[_TAUT].tile_height * 2 // 3)
        self._feet = clown.split(clown.parts[SHOES])
        self._ground = clown.body.y
        self._headroom = max(self._ground + clown.top - clown.parts[HAT].tile_height, 0)
        self._level = self._presses = 0
        self._is_jumping = self._jumps_again = self._is_upside_down = False
        self._sag(False)
        self._look_up(0)

    def press(self) -> None:
        self._jumps_again = True
        if not self._is_jumping:
            self._ring.start(self._keep_jumping())
            return
        self._presses += 1
        self._ring.sound.play(sound.CHOOSE)
        if self._presses % _PRESSES_FOR_A_SOMERSAULT == 0 and self._clown.body.y < self._ground:
            self._turn_over()
        else:
            self._spread_feet(self._presses % 2 == 1)

    async def _keep_jumping(self) -> None:
        ring = self._ring
        self._is_jumping = True
        while self._jumps_again:
            self._jumps_again = False
            self._level = level = self._level % _SIGHTS + 1
            ring.sound.play(_NOTES[level : level + _NOTES_OF_A_BOING])
            self._sag(True)
            await ring.pause(_SAG_MS)
            await animate(self._scene, _SHORTEST_JUMP_MS + _LONGER_EACH_MS * level, self._fly)
            self._spread_feet(False)
            if level % _JUMPS_FOR_APPLAUSE:
                ring.cheer(level)
            else:
                ring.start(ring.applaud())
        self._is_jumping = False

    def _fly(self, progress: int) -> None:
        """Draw a moment of the jump. The taller the hat is, the further it lifts off."""
        clown, hat = self._clown, self._clown.parts[HAT]
        height = rise(progress, self._headroom + self._level * self._storey)
        if self._is_upside_down and height <= self._headroom:
            self._turn_over()
        clown.body.y = self._ground - min(height, self._headroom)
        gap = rise(progress, hat.tile_height)
        hat.y = gap - hat.tile_height if self._is_upside_down else clown.top - gap
        self._sag(False)
        self._look_up(max(height - self._headroom, 0))

    def _look_up(self, pixels: int) -> None:
        floor = self._scene.floor
        self._mats[_TAUT].y = self._mats[_SAGGING].y + pixels
        for number, sight in enumerate(self._sights):
            sight.y = floor * 2 // 3 - (number + 1) * self._storey + pixels
        for number, star in enumerate(self._stars):
            star.y = (floor * (2 * number + 1) // (2 * len(self._stars)) + pixels // 2) % floor

    def _sag(self, sags: bool) -> None:
        show(self._mats[_TAUT], not sags)
        show(self._mats[_SAGGING], sags)
        for half in self._feet:
            half.y = self._clown.parts[SHOES].y + (self._scene.icon // 8 if sags else 0)

    def _spread_feet(self, apart: bool) -> None:
        """Do the splits, or end them. Roller skates run much further apart."""
        has_skates = self._clown.costume(SHOES) == ROLLER_SKATES
        reach = self._scene.icon // (2 if has_skates else 5) if apart else 0
        self._feet[0].x, self._feet[1].x = -self._feet[0].tile_width - reach, reach

    def _turn_over(self) -> None:
        self._is_upside_down = not self._is_upside_down
        for part in self._clown.parts + self._feet:
            part.y = self._clown.top - foot(part)
            part.flip_y = self._is_upside_down
