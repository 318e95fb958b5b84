"""Gags as the bytes that the board plays; docs/gags.md describes the format."""

import struct
from collections.abc import Iterator, Sequence
from dataclasses import replace

from .album import NUMBERED, clown_for
from .script import Actor, Beat, Gag, How, Move, Part, Prop, hide

_PARTS = 8  # Actors from this number on are props.
_ANY_COSTUME = (0, 0xFF)  # The shoes may wear anything.
_ROW = struct.Struct("<h8B")  # Start, odds, room, fewest and most parts, and two conditions.
_ALBUM_ROW = struct.Struct("<hBB8s")  # Start, number, and the count and pictures of a clown.
_BEAT_HEAD = struct.Struct("3B")  # Ticks, count of notes and count of moves.
_MOVE = struct.Struct("6b")  # How, actor, level, x, y and arc.
_TICK_MS = 10


def props_of(gags: Sequence[Gag]) -> list[Prop]:
    actors = (move.actor for gag in gags for beat in gag.beats for move in beat.moves)
    return list(dict.fromkeys(actor for actor in actors if isinstance(actor, Prop)))


def encode(gags: Sequence[Gag], scale: float) -> tuple[dict[str, int], bytes]:
    """Return where the album and each menu start, counting back from the end, and the bytes."""
    props, data, starts, menus = props_of(gags), b"", {}, {}
    for gag in gags:
        data = bytes([NUMBERED.index(gag.name)]) + _script(gag, props, scale) + data
        starts[gag] = -len(data)
    for occasion in sorted({occasion for gag in gags for occasion in gag.occasions.split()}):
        offered = [gag for gag in gags if occasion in gag.occasions.split()]
        rows = [_menu_row(gag, occasion, starts[gag], scale) for gag in offered]
        data = bytes([len(rows)]) + b"".join(rows) + data
        menus["gag." + occasion] = -len(data)
    data = bytes([len(gags)]) + b"".join(_album_row(gag, starts[gag]) for gag in gags) + data
    return menus | {"album": -len(data)}, data


def _album_row(gag: Gag, start: int) -> bytes:
    clown = bytes(clown_for(gag))
    return _ALBUM_ROW.pack(start, NUMBERED.index(gag.name), len(clown), clown)


def _menu_row(gag: Gag, occasion: str, start: int, scale: float) -> bytes:
    fewest, most = gag.fewest_parts, _PARTS if gag.lacks is None else gag.lacks
    if occasion == "costume":  # It is due with the last part that it needs. A card may bring two.
        most = fewest + 1
    wears = [(part, sum(1 << costume for costume in any_of)) for part, any_of in gag.wears.items()]
    first, second = wears + [_ANY_COSTUME] * (2 - len(wears))
    room = round(gag.room * scale)
    return _ROW.pack(start, gag.odds, room, fewest, most, *first, *second)


def _script(gag: Gag, props: list[Prop], scale: float) -> bytes:
    data = b""
    latest: dict[Actor, Move] = {}
    for beat in gag.beats:
        moves = [_move(move, props, scale) for move in _spelt_out(beat, latest)]
        data += (
            _BEAT_HEAD.pack(beat.ms // _TICK_MS, len(beat.tune), len(moves)) + beat.tune.encode()
        )
        data += b"".join(moves)
    return data + _BEAT_HEAD.pack(0, 0, 0)


def _spelt_out(beat: Beat, latest: dict[Actor, Move]) -> Iterator[Move]:
    """Yield a beat's moves. A swap becomes two: hide one prop, and put the other in its place."""
    for move in beat.moves:
        latest[move.actor] = move
        if move.instead_of:
            latest[move.actor] = replace(move, place=latest[move.instead_of].place)
            yield hide(move.instead_of)
        yield latest[move.actor]


def _move(move: Move, props: list[Prop], scale: float) -> bytes:
    how, actor, place = move.how, move.actor, move.place
    if isinstance(actor, Prop) and actor.behind and how & How.PUT:
        how |= How.BEHIND
    number = actor if isinstance(actor, Part) else _PARTS + props.index(actor)
    lengths = (round(length * scale) for length in (place.x, place.y, move.arc))
    return _MOVE.pack(how, number, place.level, *lengths)
