"""The fields of `status`, worked out from a drive's snapshot with the drive's own code."""

import copy
import struct
from functools import cache, lru_cache
from types import SimpleNamespace
from typing import Any

from ..drive.files import drive_files
from ..drive.importer import Importer

Status = dict[str, Any]

_NOTICE = "Clown: "
_NO_GAME: Status = {
    "game": None,
    "figures": [],
    "costumes": [],
    "over": False,
    "winners": [],
    "seat": None,
}


def status_of(snapshot: dict[str, Any] | None) -> Status:
    """Take what `clown.status.snapshot` returned, which is None while the toy is starting."""
    if not snapshot:
        return status_without_game("boot")
    game = copy.deepcopy(_describe_game(snapshot["game"], bytes(snapshot["position"])))
    seats = game.pop("players", snapshot["players"])
    names = _drive().load("clown.backstage.players").ANIMALS
    clowns, favourites = _count_clowns(bytes(snapshot["gallery"]))
    return (
        {field: snapshot[field] for field in ("screen", "chosen", "awaits", "notices")}
        | {"animals": [names[animal] for animal in snapshot["animals"][:seats]]}
        | {"gallery": clowns, "favourites": favourites}
        | game
    )


def status_without_game(screen: str, serial: str = "") -> Status:
    """Make a status where the drive cannot tell its own. It has the notices that were printed."""
    lines = serial.splitlines()
    return copy.deepcopy(_NO_GAME) | {
        "screen": screen,
        "animals": [],
        "gallery": 0,
        "favourites": 0,
        "chosen": "",
        "awaits": [],
        "notices": [line.removeprefix(_NOTICE) for line in lines if line.startswith(_NOTICE)],
    }


@lru_cache
def _describe_game(name: str, position: bytes) -> Status:
    play = _drive().load("clown.backstage.unpacking").unpack(name, position)
    if not play:
        return _NO_GAME
    game, costumes = play.game, _drive().load("clown.anatomy").COSTUMES
    pictures = map(play.pictures, range(len(game.figures)))
    return {
        "game": name,
        "players": game.players,
        "figures": game.figures,
        "costumes": [[costumes[play.anatomy.costume_of(each)] for each in of] for of in pictures],
        "over": game.over,
        "winners": game.winners(),
        "seat": game.seat,
    }


@lru_cache
def _count_clowns(entry: bytes) -> tuple[int, int]:
    gallery = _drive().load("clown.backstage.gallery").Gallery({"gallery": entry})
    return len(gallery), sum(map(gallery.is_favourite, range(len(gallery))))


@cache
def _drive() -> Importer:
    return Importer(drive_files(), {"struct": struct, "micropython": SimpleNamespace(const=int)})
