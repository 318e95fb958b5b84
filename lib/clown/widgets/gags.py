"""Plays the gags, which are data at the end of the pack. docs/gags.md describes the format."""

import struct

from displayio import Group, TileGrid
from micropython import const

from ..anatomy import CARDS
from ..graphics.motion import glide
from ..graphics.scene import OFF_SCREEN, Scene, foot, place, show
from ..runtime import heap
from ..runtime.waits import Rest
from ..stage.figure import Figure

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.die import Die

    from ..graphics.tween import Tween
    from ..stage.stage import Stage

# A row of a menu has a gag's start, odds, room, fewest and most parts, and two conditions.
_ROW = "<h8B"
_ROW_SIZE = const(10)
# A beat begins with its ticks, its count of notes and its count of moves.
_BEAT_HEAD_SIZE = const(3)
_TICK_MS = const(10)
# A move has how, actor, level, x, y and arc.
_MOVE = "6b"
_MOVE_SIZE = const(6)
_FIRST_PROP = const(8)  # Lower actors are the clown's parts.
# These are the flags of `how`. With neither of the first two, the actor is hidden.
_PUT = const(1)
_FLY = const(2)
_TURNED = const(4)
_UPSIDE_DOWN = const(8)
_BEHIND = const(16)

# Gags name the dice game's eight parts. A card clown's body and arms each stand for two.
_CARD_PART_FOR_DICE_PART = (0, 1, 2, 2, 3, 3, 4, 5)


class Gags:
    def __init__(self, stage: "Stage", die: "Die") -> None:
        self._scene = stage.scene
        self._sound = stage.sound
        self._die = die
        self._played = stage.gags_played  # each by its start

    async def perform(self, occasion: str, figure: Figure, lately: int = 0) -> bool:
        """Plays a gag for the occasion, but none of the last `lately`. Returns whether one fitted.

        The clown ends as it stood.
        """
        if not heap.has_room_for_a_gag():
            return False
        group = self._scene.sprites if figure.group is None else figure.group
        parts = list(range(len(figure.parts)))
        if figure.anatomy is CARDS:
            parts = [part for part in _CARD_PART_FOR_DICE_PART if part in parts]
        headroom = max(figure.top + group.y // group.scale, 0)
        costumes = [figure.anatomy.costume_of(figure.pictures[part]) for part in parts]
        fitting = self._fitting(occasion, costumes, headroom)
        too_recent = self._played[-lately:] if lately else []
        fitting = [start for start in fitting if start not in too_recent]
        if fitting:
            sprites = [figure.parts[part] for part in parts]
            await self._play(self._choose(fitting), _Cast(self._scene, figure, sprites, group))
        return bool(fitting)

    def _fitting(self, occasion: str, costumes: list[int], headroom: int) -> list[int]:
        """Returns the starts of the gags that suit a clown. A rare gag must also be lucky."""
        pack, fitting = self._scene.pack, []
        at = pack.number("gag." + occasion)
        rows = pack.read(at, 1)[0]
        menu = pack.read(at + 1, rows * _ROW_SIZE)
        for row in range(rows):
            start, odds, room, fewest, most, *wears = struct.unpack_from(
                _ROW, menu, row * _ROW_SIZE
            )
            suits = fewest <= len(costumes) <= most and room <= headroom
            if suits and _is_dressed(costumes, *wears) and self._die.below(odds) == 0:
                fitting.append(start)
        return fitting

    def _choose(self, fitting: list[int]) -> int:
        """Picks any gag that is unseen, or else the one seen longest ago, and notes it as seen."""
        unseen = [start for start in fitting if start not in self._played]
        if unseen:
            start = unseen[self._die.below(len(unseen))]
        else:
            start = min(fitting, key=self._played.index)
            self._played.remove(start)
        self._played.append(start)
        return start

    async def _play(self, at: int, cast: "_Cast") -> None:
        """Reads and plays one beat after another, until one that takes no time."""
        read = self._scene.pack.read
        while True:
            ticks, notes, moves = read(at, _BEAT_HEAD_SIZE)
            if not ticks:
                break
            beat = read(at + _BEAT_HEAD_SIZE, notes + moves * _MOVE_SIZE)
            at += _BEAT_HEAD_SIZE + len(beat)
            if notes:
                self._sound.play(beat[:notes].decode())
            flight = None
            for move in range(notes, len(beat), _MOVE_SIZE):
                flight = (
                    cast.move(ticks * _TICK_MS, *struct.unpack_from(_MOVE, beat, move)) or flight
                )
            await (flight or Rest(ticks * _TICK_MS))
        cast.remove_props()


class _Cast:
    """The sprites of one gag: the clown's parts, and the props that have come on so far."""

    def __init__(self, scene: Scene, figure: Figure, parts: list[TileGrid], group: Group) -> None:
        self._scene, self._parts, self._group = scene, parts, group
        self._props: dict[int, TileGrid] = {}
        self._x = figure.x
        self._levels = [foot(part) for part in parts] + [figure.top]
        # A gag plays towards the middle of the stage, where there is room.
        self._is_mirrored = 2 * figure.x > scene.stage

    def move(
        self, ms: int, how: int, actor: int, level: int, x: int, y: int, arc: int
    ) -> "Tween | None":
        """Hides, puts or flies an actor. Returns its flight, if it flies."""
        x, y = self._x + (-x if self._is_mirrored else x), self._levels[level] - y
        is_prop = actor >= _FIRST_PROP
        if is_prop and actor not in self._props:
            self._props[actor] = self._scene.add("prop", x, y, actor - _FIRST_PROP, self._group)
            if how & _BEHIND and self._parts:
                self._group.insert(self._group.index(self._parts[0]), self._group.pop())
        sprite = self._props[actor] if is_prop else self._parts[actor]
        show(sprite, bool(how & (_PUT | _FLY)))
        if how & _PUT:
            place(sprite, x, y)
            sprite.flip_x = bool(how & _TURNED) != (is_prop and self._is_mirrored)
            sprite.flip_y = bool(how & _UPSIDE_DOWN)
        return glide(self._scene, sprite, x, y, ms, arc) if how & _FLY else None

    def remove_props(self) -> None:
        """Removes the props out of sight, for the reason that `Scene.erase` gives."""
        for sprite in self._props.values():
            sprite.x = -OFF_SCREEN
        self._scene.refresh()
        for sprite in self._props.values():
            self._group.remove(sprite)


def _is_dressed(costumes: list[int], part: int, any_of: int, other: int, other_any_of: int) -> bool:
    """Tells whether two parts wear what a gag asks for, which is a bit for each costume."""
    if not costumes:
        return True
    return bool(any_of >> costumes[part] & 1 and other_any_of >> costumes[other] & 1)
