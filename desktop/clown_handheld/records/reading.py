"""Reads one line of JSON as a game record, and refuses whatever is not one."""

import json
from dataclasses import dataclass
from typing import Any

from ..engine import CardGame, DiceGame, Game
from ..engine.cards import KINDS, MOST_ROUNDS, MOST_SIZES, PARTS, card_of

LONGEST_NUMBER = 20  # characters

_KEYS = {
    "dice": ("game", "players", "first", "rolls", "choices"),
    "cards": ("game", "players", "first", "speed", "piles", "choices"),
}
_OPTIONAL = {"speed": False}


class BadRecord(ValueError):
    """Its text names the cause."""


@dataclass(frozen=True)
class Record:
    game: Game  # before the first move
    chances: list[list[int]]  # all the rolls as one list, or a list of cards for each round
    choices: list[bool]


def read_record(line: str) -> Record:
    try:
        return _record(_fields(_parse(line)))
    except RecursionError as error:
        raise BadRecord("nested too deeply; a record has at most 4 levels") from error


def _record(fields: dict[str, Any]) -> Record:
    players = _number("players", fields["players"], 2 if fields["game"] == "dice" else 1, 6)
    first = _number("first", fields["first"], 0, players - 1)
    choices = [_truth(f"choice {n}", choice) for n, choice in _items("choices", fields["choices"])]
    if fields["game"] == "dice":
        rolls = [_number(f"roll {n}", pips, 1, 6) for n, pips in _items("rolls", fields["rolls"])]
        return Record(DiceGame(players, first), [rolls], choices)
    piles = [_pile(f"pile {n}", pile) for n, pile in _items("piles", fields["piles"])]
    if not 1 <= len(piles) <= MOST_ROUNDS:
        raise BadRecord(f"piles must hold 1 to {MOST_ROUNDS} piles, not {len(piles)}")
    counts = [[pile.count(card) for card in range(KINDS)] for pile in piles]
    game = CardGame(players, first, speed=_truth("speed", fields["speed"]), piles=counts)
    return Record(game, piles, choices)


def _parse(line: str) -> Any:
    try:
        # Letter case means nothing anywhere in a record: not in keys, names, true or false.
        return json.loads(line.lower(), object_pairs_hook=_object, parse_int=_integer)
    except json.JSONDecodeError as error:
        cause = error.msg.removesuffix(" at").lower()
        raise BadRecord(
            f"not JSON: {cause} at column {error.colno}; a record is one object on one line"
        ) from error


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    fields = {}
    for key, value in pairs:
        if key.strip() in fields:
            raise BadRecord(f"the key {_shown(key)} is given twice")
        fields[key.strip()] = value.strip() if isinstance(value, str) else value
    return fields


def _integer(digits: str) -> int:
    if len(digits) > LONGEST_NUMBER:
        raise BadRecord(f"a number is longer than the limit of {LONGEST_NUMBER} digits")
    return int(digits)


def _fields(record: Any) -> dict[str, Any]:
    if not isinstance(record, dict):
        raise BadRecord(f"a record must be an object in braces, not {_shown(record)}")
    if "game" not in record:
        raise BadRecord('the key "game" is missing')
    game = record["game"]
    if game not in list(_KEYS):
        raise BadRecord(f'game must be "dice" or "cards", not {_shown(game)}')
    for key in record:
        if key not in _KEYS[game]:
            raise BadRecord(f"unknown key {_shown(key)}; {game} has {', '.join(_KEYS[game])}")
    fields = _OPTIONAL | record
    for key in _KEYS[game]:
        if key not in fields:
            raise BadRecord(f'the key "{key}" is missing')
    return fields


def _pile(name: str, pile: Any) -> list[int]:
    return [_card(f"card {n} of {name}", card) for n, card in _items(name, pile)]


def _card(name: str, card: Any) -> int:
    if not isinstance(card, list) or len(card) != 2:
        raise BadRecord(f'{name} must be a part and a size, like ["hat", 1], not {_shown(card)}')
    part = card[0].strip() if isinstance(card[0], str) else card[0]
    if part not in PARTS:
        raise BadRecord(f"the part of {name} must be one of {', '.join(PARTS)}, not {_shown(part)}")
    return card_of(PARTS.index(part), _number(f"the size of {name}", card[1], 1, MOST_SIZES))


def _items(name: str, value: Any) -> "enumerate[Any]":
    if not isinstance(value, list):
        raise BadRecord(f"{name} must be a list, not {_shown(value)}")
    return enumerate(value, start=1)


def _number(name: str, value: Any, least: int, most: int) -> int:
    if type(value) is not int or not least <= value <= most:
        raise BadRecord(f"{name} must be a whole number, {least} to {most}, not {_shown(value)}")
    return value


def _truth(name: str, value: Any) -> bool:
    if not isinstance(value, bool):
        raise BadRecord(f"{name} must be true or false, not {_shown(value)}")
    return value


def _shown(value: Any) -> str:
    text = json.dumps(value)
    return text if len(text) <= 40 else f"{text[:37]}..."
