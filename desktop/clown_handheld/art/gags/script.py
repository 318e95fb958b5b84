"""The words in which a gag is written. Lengths are pixels of the 240x240 screen."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import IntEnum, IntFlag

from ..canvas import Canvas, even


class Costume(IntEnum):
    """The costumes, in the order of CAST."""

    BABY, DANCER, AUGUSTE, PIERROT, JESTER, GIANT = range(6)


OCCASIONS = "six one thief robbed too_large costume last_part parade tie trick"

# A level is an index into the list of each part's foot, which ends with the clown's top.
_CLOWNS_TOP, _NEWEST_PARTS_FOOT = -1, -2


@dataclass(frozen=True)
class Place:
    """Where an actor's foot is: x runs towards the middle of the stage, and y upwards."""

    level: int  # y counts from the foot of this part.
    x: int = 0
    y: int = 0

    def __call__(self, x: int, y: int) -> "Place":
        return Place(self.level, self.x + x, self.y + y)

    @property
    def fewest_parts(self) -> int:
        """Count the parts that a clown needs for this place to exist."""
        if self.level in (FLOOR.level, _CLOWNS_TOP):
            return 0
        return 1 if self.level == _NEWEST_PARTS_FOOT else self.level + 1


class Part(IntEnum):
    """A part of the clown, as an actor. Calling it gives a place near where it belongs."""

    NEWEST, SHOES, TROUSERS, HIPS, BELLY, CHEST, COLLAR, FACE, HAT = range(-1, 8)

    def __call__(self, x: int = 0, y: int = 0) -> Place:
        return Place(_NEWEST_PARTS_FOOT if self is Part.NEWEST else self.value, x, y)


FLOOR, TOP, NOSE = Place(0), Place(_CLOWNS_TOP), Part.FACE(0, 12)


@dataclass(frozen=True, eq=False)
class Prop:
    width: int
    height: int
    draw: Callable[[Canvas], None]
    behind: bool = False  # the clown

    def another(self, behind: bool = False) -> "Prop":
        """Return the same picture as an actor of its own."""
        return replace(self, behind=behind)

    def drawn(self, scale: float) -> Canvas:
        """Draw the prop with a dark edge, which sets it off from the wall and the clown."""
        size = even(self.width * scale), round(self.height * scale)
        inner = Canvas(*size, self.width, self.height)
        self.draw(inner)
        return inner.outlined().trimmed()


def prop(width: int, height: int) -> Callable[[Callable[[Canvas], None]], Prop]:
    return lambda draw: Prop(width, height, draw)


Actor = Part | Prop


class How(IntFlag):
    HIDE, PUT, FLY, TURNED, UPSIDE_DOWN, BEHIND = 0, 1, 2, 4, 8, 16


@dataclass(frozen=True)
class Move:
    how: How
    actor: Actor
    place: Place = FLOOR
    arc: int = 0
    instead_of: Prop | None = None


def put(actor: Actor, place: Place, turned: bool = False, upside_down: bool = False) -> Move:
    return Move(How.PUT | How.TURNED * turned | How.UPSIDE_DOWN * upside_down, actor, place)


def fly(actor: Actor, place: Place, arc: int = 0) -> Move:
    """Fly an actor for as long as the beat lasts, in a curve that is `arc` high."""
    return Move(How.FLY, actor, place, arc)


def hide(actor: Actor) -> Move:
    return Move(How.HIDE, actor)


def swap(old: Prop, new: Prop) -> Move:
    return Move(How.PUT, new, instead_of=old)


class Beat:
    """A step of a gag, whose moves start together. If nothing flies, it stands for `ms`.

    lib/clown/runtime/sound.py explains the letters of a tune.
    """

    def __init__(self, ms: int, tune: str, *moves: Move) -> None:
        self.ms, self.tune, self.moves = ms, tune, moves


@dataclass(frozen=True, eq=False)
class Gag:
    name: str
    occasions: str  # These are words of OCCASIONS.
    beats: Sequence[Beat]
    wears: Mapping[Part, Sequence[Costume]] = field(default_factory=dict)  # two parts at most
    lacks: Part | None = None  # The clown must not have this part yet.
    room: int = 0  # that it needs above the clown
    odds: int = 1  # it is a candidate once in so many times
    sticker: Prop | None = None  # for the album, if its first prop will not do

    @property
    def emblem(self) -> Prop:
        """Return the prop that stands for the gag in the album."""
        actors = (move.actor for beat in self.beats for move in beat.moves)
        return self.sticker or next(actor for actor in actors if isinstance(actor, Prop))

    @property
    def fewest_parts(self) -> int:
        """Count the parts that a clown needs to have all that the gag moves or asks for."""
        moves = [move for beat in self.beats for move in beat.moves]
        parts = [move.actor for move in moves if isinstance(move.actor, Part)] + list(self.wears)
        counts = [max(part + 1, 1) for part in parts]
        counts += [move.place.fewest_parts for move in moves]
        return max(counts)
