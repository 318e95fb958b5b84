"""Plays the gags, which are data at the end of the pack. docs/gags.md describes the format."""

import struct

from displayio import Group, TileGrid
from micropython import const

from clown.anatomy import CARDS
from clown.graphics.motion import glide
from clown.graphics.scene import OFF_SCREEN, Scene, foot, place, show
from clown.runtime.allowance import has_room_for_a_gag
from clown.runtime.waits import Rest
from clown.stage.figure import Figure

TYPE_CHECKING = False
if TYPE_CHECKING:
    from clown.graphics.motion import Tween
    from clown.session import Session
    from clown.stage.stage import Stage

# Each occasion has a menu of gags. A row has the gag's start in the pack, its odds, the room that
# it needs, the fewest and most parts that the clown may have, and two parts with their costumes.
# Odds of 3 let a gag fit one time in three.
_ROW = const("<h8B")
_ROW_SIZE = const(10)
# A beat begins with its ticks, its count of notes and its count of moves.
_BEAT_HEAD_SIZE = const(3)
_TICK_MS = const(10)
# A move has how, actor, level, x, y and arc.
_MOVE = const("6b")
_MOVE_SIZE = const(6)
_FIRST_PROP = const(8)  # Lower actors are the clown's parts.
# These are the flags of `how`. With neither of the first two, the actor is hidden.
_PUT = const(1)
_FLY = const(2)
_TURNED = const(4)
_UPSIDE_DOWN = const(8)
_BEHIND = const(16)

# Gags name the dice game's eight parts. A card clown's body and arms each stand for two.
_CARD_PART_FOR_DICE_PART = const((0, 1, 2, 2, 3, 3, 4, 5))


class Gags:
    """A gag is known by its start in the pack, where its first byte is its number in the album."""

    def __init__(self, stage: "Stage", session: "Session") -> None:
        self._stage = stage
        self._scene = stage.scene
        self._positions = session.positions
        self._die = session.new_die()
        self._played = stage.gags_played

    async def perform(self, occasion: str, figure: Figure, lately: int = 0) -> bool:
        """Play a gag for the occasion, but none of the last `lately`. Tell whether one fitted."""
        if not has_room_for_a_gag():
            return False
        too_recent = self._played[-lately:] if lately else []
        fitting = [start for start in self._fitting(occasion, figure) if start not in too_recent]
        if fitting:
            await self.play(self._choose(fitting), figure)
        return bool(fitting)

    async def play(self, start: int, figure: Figure) -> None:
        """Play a gag's beats, and put it into the album. The clown ends as it stood."""
        read, cast, at = self._scene.pack.read, _Cast(self._scene, figure), start + 1
        while True:
            ticks, notes, moves = read(at, _BEAT_HEAD_SIZE)
            if not ticks:
                break
            beat = read(at + _BEAT_HEAD_SIZE, notes + moves * _MOVE_SIZE)
            at += _BEAT_HEAD_SIZE + len(beat)
            if notes:
                self._stage.sound.play(beat[:notes].decode())
            ms, flight = ticks * _TICK_MS, None
            for move in range(notes, len(beat), _MOVE_SIZE):
                flight = cast.move(ms, *struct.unpack_from(_MOVE, beat, move)) or flight
            await (flight or Rest(ms))
        cast.remove_props()
        if (number := read(start, 1)) not in self._positions["album"]:
            self._positions["album"] += number

    def _fitting(self, occasion: str, figure: Figure) -> list[int]:
        """Return the starts of the gags that suit a clown. A rare gag must also be lucky."""
        pack, group, fitting = self._scene.pack, _group_of(self._scene, figure), []
        headroom = max(figure.top + group.y // group.scale, 0)
        costumes = [figure.anatomy.costume_of(figure.pictures[part]) for part in _parts_of(figure)]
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
        """Pick a gag that is new since power-on, or else one of the older half, and note it."""
        unseen = [start for start in fitting if start not in self._played]
        if unseen:
            start = unseen[self._die.below(len(unseen))]
        else:
            oldest_first = sorted(fitting, key=self._played.index)
            start = oldest_first[self._die.below((len(fitting) + 1) // 2)]
            self._played.remove(start)
        self._played.append(start)
        return start


class _Cast:
    """The sprites of one gag: the clown's parts, and the props that have come on so far."""

    def __init__(self, scene: Scene, figure: Figure) -> None:
        self._scene, self._group = scene, _group_of(scene, figure)
        self._parts = [figure.parts[part] for part in _parts_of(figure)]
        self._props: dict[int, TileGrid] = {}
        self._x = figure.x
        # A level is a part's foot. Counted from the end, -1 is the clown's top.
        self._levels = [foot(part) for part in self._parts] + [figure.top]
        # A gag plays towards the middle of the stage, where there is room.
        self._is_mirrored = 2 * figure.x > scene.stage

    def move(
        self, ms: int, how: int, actor: int, level: int, x: int, y: int, arc: int
    ) -> "Tween | None":
        """Hide, put or fly an actor. Return its flight, if it flies."""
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
        """Remove the props out of sight, for the reason that `Scene.erase` gives."""
        for sprite in self._props.values():
            sprite.x = -OFF_SCREEN
        self._scene.refresh()
        for sprite in self._props.values():
            self._group.remove(sprite)


def _group_of(scene: Scene, figure: Figure) -> Group:
    return scene.sprites if figure.group is None else figure.group


def _parts_of(figure: Figure) -> list[int]:
    """Return the clown's part for each of the dice game's parts, as far as it has come."""
    count = len(figure.parts)
    if figure.anatomy is CARDS:
        return [part for part in _CARD_PART_FOR_DICE_PART if part < count]
    return list(range(count))


def _is_dressed(costumes: list[int], part: int, any_of: int, other: int, other_any_of: int) -> bool:
    """Tell whether two parts wear what a gag asks for, which is a bit for each costume."""
    if not costumes:
        return True
    return bool(any_of >> costumes[part] & 1 and other_any_of >> costumes[other] & 1)
