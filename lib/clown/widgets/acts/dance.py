"""The dance on a xylophone. Each press is a step and a note, and each line brings on a partner.

The shoes choose the tune, and how far the clown travels.
"""

from displayio import TileGrid
from micropython import const

from clown.graphics.motion import HOP_MS, animate, glide, rise
from clown.graphics.paint import painted
from clown.graphics.scene import middle, place
from clown.runtime.sound import SCALE
from clown.widgets.performer import ROLLER_SKATES, SHOES
from clown.widgets.props import Props
from clown.widgets.ring import CLOSE_UP, Ring

# The props are a key, a written note and the partners. Paint gives each pitch its colour.
_KEY = const(0)
_NOTE = const(1)
_FIRST_PARTNER = const(2)
_PARTNERS = const(4)

# There is a tune for each costume. It has two lines.
_TUNES = ("cdeceffgagfedegc", "egCgafagegCbagbC", "ccgegaagffecddgc",
          "agefedeaCbagfede", "cgdaebCgCafdgedc", "cdefgabCCgaegdec")  # fmt: skip
_LINE = const(8)
_LOWEST_NOTE = const(5)  # It hangs so many ninths of the way down the wall.
_PARTNER_COLUMNS = const((1, 7, 2, 6))  # These are eighths of the stage.
_NOTE_MS = const(350)


class Act:
    def __init__(self, ring: Ring) -> None:
        self._ring, self._scene = ring, ring.scene
        self._props = Props(ring.scene, "dance", _FIRST_PARTNER + _PARTNERS)
        scene, height = ring.scene, ring.height_of_clown()
        raised = scene.pack.height("dance", _KEY)
        zoom = CLOSE_UP if height * CLOSE_UP + raised <= scene.floor else 1
        self._clown = clown = ring.enter(zoom, raised)
        self._colours = [painted(scene.pack.palette("dance"), key) for key in range(len(SCALE))]
        self._keys = [
            self._props.add(_KEY, self._column(key), scene.floor, self._colours[key])
            for key in range(len(SCALE))
        ]
        self._feet, self._arms = clown.free_feet(), clown.free_hands()
        self._tune = _TUNES[clown.costume(SHOES)]
        self._reach = scene.icon // (2 if clown.costume(SHOES) == ROLLER_SKATES else 4) // zoom
        self._notes: list[TileGrid | None] = [None] * _LINE
        self._partners: list[TileGrid] = []
        self._steps = self._x = 0
        self._is_following = False

    def press(self) -> None:
        ring, step = self._ring, self._steps
        self._steps += 1
        note = self._tune[step % len(self._tune)]
        key = SCALE.index(note)
        ring.sound.play(note + "--")
        self._x = self._reach * (2 * key + 1 - len(SCALE)) // len(SCALE)
        self._pose(self._feet, self._clown.parts[SHOES], self._scene.icon // 5)
        self._strike(self._keys[key])
        self._write(step % _LINE, key)
        if self._partners:
            partner = self._partners[step % len(self._partners)]
            partner.flip_x = not partner.flip_x
        if not self._is_following:
            ring.start(self._follow_the_feet())
        if self._steps % _LINE == 0:
            ring.start(self._end_line(self._steps // _LINE))

    def _pose(self, pieces: list[TileGrid], whole: TileGrid, lift: int) -> None:
        """Move a part's pieces to where the clown is going. Left and right rise in turn."""
        x, raised = self._x + whole.x, pieces[0 if self._steps % 2 else -1]
        for piece in pieces:
            piece.x, piece.y = x, whole.y - (lift // self._clown.zoom if piece is raised else 0)
            x += piece.width

    async def _follow_the_feet(self) -> None:
        """Move one part in each frame from the trousers up, so that a wave runs up the clown."""
        self._is_following, followed = True, 0
        while followed != self._steps:
            followed = self._steps
            for part in self._clown.parts[1:]:
                await self._ring.next_frame()
                if part is self._clown.arms:
                    self._pose(self._arms, part, self._scene.icon // 10)
                else:
                    part.x = self._x - part.tile_width // 2
        self._is_following = False

    def _write(self, place_in_line: int, key: int) -> None:
        """Let a note fly from its key to its place on the wall, left and right in turn."""
        scene, old = self._scene, self._notes[place_in_line]
        if old:
            self._ring.remove(old)
        note = self._props.add(_NOTE, middle(self._keys[key]), scene.floor, self._colours[key])
        self._notes[place_in_line] = note
        side, row = place_in_line % 2, place_in_line // 2
        x = self._column((len(SCALE) - 1) * side) + (row % 2) * (1 - 2 * side) * scene.icon // 3
        glide(scene, note, x, scene.floor * (_LOWEST_NOTE - row) // 9, _NOTE_MS)

    async def _end_line(self, lines: int) -> None:
        ring, scene, number = self._ring, self._scene, len(self._partners)
        if number < _PARTNERS:
            x = scene.stage * _PARTNER_COLUMNS[number] // 8
            self._partners.append(self._props.add(_FIRST_PARTNER + number, x, 0))
            await glide(scene, self._partners[-1], x, self._keys[0].y + 2, _NOTE_MS)
        await ring.pause(_NOTE_MS)
        if lines % 2 == 0:
            await ring.take_a_bow()
        else:
            ring.cheer(lines)

    def _strike(self, key: TileGrid) -> None:
        def draw(progress: int) -> None:
            place(key, middle(key), self._scene.floor + rise(progress, key.tile_height // 3))

        animate(self._scene, HOP_MS, draw)

    def _column(self, number: int) -> int:
        return self._scene.stage * (2 * number + 1) // (2 * len(SCALE))
