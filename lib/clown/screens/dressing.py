"""The dressing room: change or paint each part, shake up a surprise, and keep the clown."""

from micropython import const

from clown.anatomy import DICE
from clown.backstage.gallery import DRESSED_UP, Gallery, unpack_parts
from clown.graphics.motion import WHOLE, animate, glide, hop
from clown.graphics.scene import foot, middle, place, show
from clown.runtime import sound
from clown.runtime.waits import Rest
from clown.widgets.chooser import Chooser
from clown.widgets.dummy import Dummy

TYPE_CHECKING = False
if TYPE_CHECKING:
    from clown.session import Session
    from clown.stage.stage import Stage

_PARTS = ["shoes", "trousers", "hips", "belly", "chest", "collar", "face", "hat"]
_DRESSING_MS = const(400)
_FLIGHT_MS = const(500)
_PAUSE_MS = const(800)  # A run of changes is noted for the save only after such a pause.


async def run(stage: "Stage", session: "Session") -> str:
    room = DressingRoom(stage, session)
    dummy = room.dummy
    await room.dress()
    while True:
        choice = await room.ask(_PAUSE_MS if dummy.packed() != session.positions["dressing"] else 0)
        if choice in _PARTS:
            room.change(_PARTS.index(choice))
            continue
        session.positions["dressing"] = dummy.packed()
        if choice in ("back", "leave"):
            return "title"
        if choice == "circus":
            session.performer = DICE, dummy.pictures, bytes(dummy.paint)
            session.way_back = "dressing"
            return "circus"
        if choice == "gallery":
            Gallery(session.entries).add(DICE, dummy.pictures, DRESSED_UP, bytes(dummy.paint))
            await room.fly_to_the_gallery()
        elif choice == "paint":
            room.change_tool()
        elif choice == "shake":
            stage.sound.play(sound.ROLL)
            dummy.start_again(_any_outfit(session))
            await room.dress()


def _any_outfit(session: "Session") -> list[int]:
    die = session.new_die()
    return [DICE.picture(part, die.roll()) for part in range(DICE.parts)]


class DressingRoom:
    """A wedge points at the part that a press changes, or a brush at the part that it paints."""

    def __init__(self, stage: "Stage", session: "Session") -> None:
        self._scene = scene = stage.scene
        self._stage, self._sound = stage, stage.sound
        left_here = session.positions["dressing"]
        if len(left_here) == DICE.parts:
            pictures, paint = unpack_parts(DICE, left_here)
        else:
            pictures, paint = _any_outfit(session), bytes(DICE.parts)
        self.dummy = Dummy(stage, (scene.tile + scene.stage) // 2, pictures, paint)
        self._hangers = None
        if stage.controls.touch and not scene.pack.has("one_bit"):
            from clown.widgets.hangers import Hangers

            self._hangers = Hangers(stage, self.dummy.figure.x, pictures)
        self._pointer = scene.add("pointer", 0, 0)
        self._is_painting, self._part = False, "hat"
        self._chooser = chooser = Chooser(stage)
        chooser.add_side(([] if scene.pack.has("one_bit") else ["paint"]) + ["shake", "circus"])
        chooser.add_column(list(reversed(_PARTS)))
        chooser.add_panel(["gallery", "leave"])
        is_back_from_the_ring = session.performer == (DICE, pictures, paint)
        chooser.choose("circus" if is_back_from_the_ring else self._part)
        session.performer = None

    async def dress(self) -> None:
        """Put the outfit on, from the shoes up."""
        show(self._pointer, False)
        await Rest()
        await animate(
            self._scene, _DRESSING_MS, lambda done: self.dummy.dress(done * DICE.parts // WHOLE)
        )

    async def ask(self, patience_ms: int) -> str:
        chooser, figure = self._chooser, self.dummy.figure
        for name, sprite in zip(_PARTS, figure.parts):
            self._stage.prompts.offer(sprite, name)
        if self._hangers:
            self._hangers.offer(self.dummy.pictures, _PARTS)
        show(self._pointer, chooser.chosen in _PARTS and not self._stage.controls.by_finger)
        if chooser.chosen not in _PARTS:
            return await chooser.ask("go", patience_ms)
        part, pointer = figure.parts[_PARTS.index(chooser.chosen)], self._pointer
        x = figure.x - (self._scene.pack.width("blank_wide") + pointer.tile_width) // 2
        place(pointer, x, part.y + (part.tile_height + pointer.tile_height) // 2)
        return await chooser.ask("paint" if self._is_painting else "flip", patience_ms)

    def change(self, part: int) -> None:
        self._part = _PARTS[part]
        note = self.dummy.recolour(part) if self._is_painting else self.dummy.flip(part)
        self._sound.play(sound.SCALE[note] + "-")

    def change_tool(self) -> None:
        """Take the brush or put it back, and return to the part that was last changed."""
        self._is_painting = not self._is_painting
        tile = "tile.flip" if self._is_painting else "tile.paint"
        self._scene.repaint(self._chooser.sprites["paint"], tile)
        self._scene.repaint(self._pointer, "pointer", self._is_painting)
        self._sound.play(sound.CHOOSE)
        self._chooser.choose(self._part)

    async def fly_to_the_gallery(self) -> None:
        """Let a likeness of the clown's face fly into the gallery's picture frame."""
        scene, frame, figure = self._scene, self._chooser.sprites["gallery"], self.dummy.figure
        face = figure.parts[DICE.face]
        await Rest()
        self._sound.play(sound.COMFORT)
        likeness = scene.add("dice_narrow", figure.x, foot(face), figure.pictures[DICE.face])
        likeness.pixel_shader = face.pixel_shader
        await glide(scene, likeness, middle(frame), foot(frame) - scene.tile // 8, _FLIGHT_MS)
        scene.remove(likeness)
        await hop(scene, frame)
