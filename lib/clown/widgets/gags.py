"""Plays the gags, which are data at the end of the pack. docs/gags.md describes the format."""

import struct

from displayio import Group, TileGrid

from ..graphics.motion import glide
from ..graphics.scene import Scene, foot, place, show
from ..runtime import heap
from ..runtime.sound import Sound
from ..runtime.waits import Rest
from .figure import Figure

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from engine import Die


class Gags:
    def __init__(self, scene: Scene, sound: Sound, new_die: "Callable[[], Die]") -> None:
        self._scene = scene
        self._sound = sound
        self._new_die = new_die
        self._die: Die | None = None  # made at first need, when presses have stirred it
        self._played: list[int] = []  # the latest last

    async def perform(self, occasion: str, figure: Figure, lately: int = 0) -> bool:
        """False if no gag fits, other than the last `lately`. The clown ends as it stood."""
        if not heap.has_room_for_fun():
            return False
        group = self._scene.sprites if figure.group is None else figure.group
        # Gags name the dice game's eight parts. A card's body and arms each stand for two.
        order = (0, 1, 2, 2, 3, 3, 4, 5) if "cards" in figure.family else range(8)
        cut = [part for part in order if part < len(figure.parts)]
        worn = [1 << figure.costume(part) for part in cut]
        start = self._choose(occasion, worn, max(figure.top + group.y // group.scale, 0), lately)
        if start:
            await self._play(start, figure, [figure.parts[part] for part in cut], group)
        return bool(start)

    def _choose(self, occasion: str, worn: list[int], room: int, lately: int) -> int:
        """Where the gag starts: any that is unseen, or else the one seen longest ago."""
        pack, played = self._scene.pack, self._played
        die = self._die = self._die or self._new_die()
        stale = played[-lately:] if lately else ()
        at, fitting = pack.number("gag." + occasion), []
        menu = pack.read(at + 1, 10 * pack.read(at, 1)[0])
        for at in range(0, len(menu), 10):
            start, odds, height, fewest, most, a, in_a, b, in_b = struct.unpack_from(
                "<h8B", menu, at
            )
            dressed = fewest <= len(worn) <= most and (
                not worn or (worn[a] & in_a and worn[b] & in_b)
            )
            if dressed and height <= room and start not in stale and not die.below(odds):
                fitting.append(start)
        unseen = [start for start in fitting if start not in played]
        if unseen:
            played.append(unseen[die.below(len(unseen))])
        elif fitting:
            played.append(played.pop(min(map(played.index, fitting))))
        return played[-1] if fitting else 0

    async def _play(self, at: int, figure: Figure, parts: list[TileGrid], group: Group) -> None:
        scene, read = self._scene, self._scene.pack.read
        side = -1 if 2 * figure.x > scene.stage else 1  # towards the middle, where there is room
        levels = [foot(part) for part in parts] + [figure.top]
        props: dict[int, TileGrid] = {}
        while True:
            tens, notes, moves = read(at, 3)
            if not tens:
                break
            beat = read(at + 3, notes + 6 * moves)
            at += 3 + len(beat)
            if notes:
                self._sound.play(beat[:notes].decode())
            motion = None
            for move in range(notes, len(beat), 6):
                how, actor, level, x, y, arc = struct.unpack_from("6b", beat, move)
                x, y = figure.x + side * x, levels[level] - y
                if actor >= 8 and actor not in props:
                    props[actor] = scene.add("prop", x, y, actor - 8, group)
                    if how & 16 and parts:  # behind the clown
                        group.insert(group.index(parts[0]), group.pop())
                sprite = props[actor] if actor >= 8 else parts[actor]
                show(sprite, how != 0)
                if how & 1:  # put
                    place(sprite, x, y)
                    sprite.flip_x = bool(how & 4) != (side < 0 and actor >= 8)
                    sprite.flip_y = bool(how & 8)
                elif how:  # fly
                    motion = glide(scene, sprite, x, y, 10 * tens, arc)
            await (motion or Rest(10 * tens))
        for sprite in props.values():
            sprite.x = -1000
        scene.refresh()  # or they would go with all that is between them
        for sprite in props.values():
            group.remove(sprite)
