"""What all acts share: the clown, the animals who watch it, and their applause."""

from displayio import TileGrid
from micropython import const

from clown.graphics.motion import HOP_MS, Tween, animate, next_frame, rise
from clown.graphics.scene import OFF_SCREEN, middle, place, show
from clown.runtime import sound
from clown.seats import SEATS
from clown.stage.figure import WIDE, stack_height

from .performer import HAT, Performer
from .props import Props
from .routine import Routine

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Coroutine

    from clown.session import Session
    from clown.stage.stage import Stage

CLOSE_UP = const(2)
_WAVE_MS = const(110)  # Each animal jumps up so long after its neighbour.
_PET_MS = const(1200)


class Ring:
    """An act calls `enter` once, and then brings on its props."""

    def __init__(self, stage: "Stage", session: "Session") -> None:
        assert session.performer
        self._stage, self._clown = stage, session.performer
        self._seating = [session.animal(seat) for seat in range(SEATS)]
        self._is_applauding = self._is_hat_up = False
        self.scene, self.sound = stage.scene, stage.sound
        self.animals: list[TileGrid] = []

    def height_of_clown(self) -> int:
        anatomy, pictures, _ = self._clown
        return stack_height(self.scene, f"{anatomy.name}_{WIDE}", pictures)

    def enter(self, zoom: int = CLOSE_UP, raised: int = 0, headroom: int = 0) -> Performer:
        """Bring on the clown, `raised` pixels above the floor, and seat the animals in front.

        A clown that is not raised sinks behind the fence, to have `headroom` over its hat.
        """
        scene = self.scene
        self.clown = clown = Performer(scene, self._clown, zoom, scene.floor - raised)
        if raised:
            clown.body.y = max(clown.body.y, -clown.top * zoom)
        else:
            clown.sink(headroom)
        depth = scene.height - scene.floor
        scene.sprites.append(scene.tiled("floor", 0, scene.floor, scene.stage, depth))
        podiums = Props(scene, "podium", SEATS)
        for seat, animal in enumerate(self._seating):
            x = scene.stage * (2 * seat + 1) // (2 * SEATS)
            self.animals.append(podiums.add(animal, x, scene.height))
            self._stage.life.add_fidget(self.animals[-1])
        self._hands = scene.add("icon.clap", 0, 0)
        self._pet = scene.add("pet", 0, 0, clown.costume(HAT))
        self._hands.hidden = self._pet.hidden = True
        return clown

    def start(self, script: "Coroutine[None, None, None]") -> None:
        """Run a script up to its first `await`, and the rest beside whatever else is going on."""
        routine = Routine(script)
        self.scene.tweens.append(routine)
        routine.advance(0)

    def pause(self, ms: int) -> Tween:
        return animate(self.scene, ms, lambda _progress: None)

    def next_frame(self) -> Tween:
        return next_frame(self.scene)

    def remove(self, sprite: TileGrid) -> None:
        """Take a prop away out of sight, for the reason that `Scene.erase` gives."""
        sprite.x = -OFF_SCREEN
        self.start(self._remove_when_drawn(sprite))

    def cheer(self, seat: int) -> Tween:
        """Let one animal jump up."""
        scene, animal = self.scene, self.animals[seat % SEATS]

        def draw(progress: int) -> None:
            place(animal, middle(animal), scene.height - rise(progress, scene.icon // 3))

        return animate(scene, HOP_MS, draw)

    async def applaud(self) -> None:
        """Send a wave of clapping along the animals, unless one is under way."""
        if self._is_applauding:
            return
        self._is_applauding = True
        self.sound.play(sound.APPLAUSE)
        self._show_in_front(self._hands)
        for seat, animal in enumerate(self.animals):
            place(self._hands, middle(animal), self.scene.floor - self.scene.icon // 4)
            self.cheer(seat)
            await self.pause(_WAVE_MS)
        show(self._hands, False)
        self._is_applauding = False

    async def take_a_bow(self) -> None:
        """Earn applause, and then raise the hat. Each kind of hat has another pet under it."""
        await self.applaud()
        if self._is_hat_up:
            return
        self._is_hat_up = True
        clown, pet = self.clown, self._pet
        place(pet, *clown.spot(clown.face, 0, 100))
        self._show_in_front(pet)
        pet.y = max(pet.y, 0)
        lift = pet.tile_height // clown.zoom
        await self._move_hat(-lift)
        self.sound.play(sound.WONDER)
        await self.pause(_PET_MS)
        show(pet, False)
        await self._move_hat(lift)
        self._is_hat_up = False

    async def _move_hat(self, down: int) -> None:
        """Take the hat away in one frame and put it back in the next, as it may be large."""
        hat = self.clown.parts[HAT]
        show(hat, False)
        await self.next_frame()
        hat.y += down
        show(hat, True)

    def _show_in_front(self, sprite: TileGrid) -> None:
        self.scene.remove(sprite)
        self.scene.sprites.append(sprite)
        show(sprite, True)

    async def _remove_when_drawn(self, sprite: TileGrid) -> None:
        await self.pause(HOP_MS)
        self.scene.remove(sprite)
