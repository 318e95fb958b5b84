"""Reads one line of JSON as a game record, and refuses whatever is not one."""

import json
from dataclasses import dataclass
from typing import Any

from ..engine import CardGame, DiceGame, Game, SixPileGame, TogetherGame
from ..engine.cards import FEWEST_SIZES, KINDS, MOST_ROUNDS, MOST_SIZES, PARTS, card_of
from ..engine.dice import PIPS
from ..engine.game import MOST_PLAYERS

LONGEST_NUMBER = 20  # This counts digits.
_LONGEST_QUOTE = 40  # An error message shows so many characters of a wrong value.

_KEYS = {
    "dice": ("game", "players", "first", "rolls", "choices"),
    "cards": ("game", "players", "first", "speed", "piles", "choices"),
    "six-piles": ("game", "players", "first", "sizes", "rounds", "turned"),
    "together": ("game", "players", "first", "rolls"),
}
_DEFAULTS = {"speed": False, "sizes": 3, "rounds": 1, "choices": []}
_OPTIONAL = ("speed", "sizes", "rounds")


class BadRecord(ValueError):
    """A record is wrong. The text names the cause."""


@dataclass(frozen=True)
class Record:
    """A new game, and the moves to make in it."""

    game: Game
    chances: list[list[int]]  # The card game has a list for each round, and the others have one.
    choices: list[bool]


def read_record(line: str) -> Record:
    """Return the record on this line, or raise BadRecord."""
    try:
        return _record(_fields(_parse(line)))
    except RecursionError as error:
        raise BadRecord("nested too deeply; a record has at most 4 levels") from error


def _record(fields: dict[str, Any]) -> Record:
    name = fields["game"]
    players = _number("players", fields["players"], 2 if name == "dice" else 1, MOST_PLAYERS)
    first = _number("first", fields["first"], 0, players - 1)
    choices = [_truth(f"choice {n}", choice) for n, choice in _items("choices", fields["choices"])]
    game: Game
    if name == "cards":
        chances = _piles(fields["piles"])
        counts = [[pile.count(card) for card in range(KINDS)] for pile in chances]
        speed = _truth("speed", fields["speed"])
        game = CardGame(players, first, sizes=MOST_SIZES, speed=speed, piles=counts)
    elif name == "six-piles":
        chances = [_cards("turned", fields["turned"])]
        sizes = _number("sizes", fields["sizes"], FEWEST_SIZES, MOST_SIZES)
        rounds = _number("rounds", fields["rounds"], 1, MOST_ROUNDS)
        game = SixPileGame(players, first, sizes=sizes, rounds=rounds)
    else:
        chances = [_rolls(fields["rolls"])]
        game = DiceGame(players, first) if name == "dice" else TogetherGame(players, first)
    return Record(game, chances, choices)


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
    """Build a JSON object without the spaces round its words, and refuse a repeated key."""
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
    """Check the record's keys, and fill in those that it may leave out."""
    if not isinstance(record, dict):
        raise BadRecord(f"a record must be an object in braces, not {_shown(record)}")
    if "game" not in record:
        raise BadRecord('the key "game" is missing')
    game = record["game"]
    if game not in list(_KEYS):
        raise BadRecord(f"game must be one of {', '.join(_KEYS)}, not {_shown(game)}")
    for key in record:
        if key not in _KEYS[game]:
            raise BadRecord(f"unknown key {_shown(key)}; {game} has {', '.join(_KEYS[game])}")
    for key in _KEYS[game]:
        if key not in record and key not in _OPTIONAL:
            raise BadRecord(f'the key "{key}" is missing')
    return _DEFAULTS | record


def _rolls(rolls: Any) -> list[int]:
    return [_number(f"roll {n}", pips, min(PIPS), max(PIPS)) for n, pips in _items("rolls", rolls)]


def _piles(value: Any) -> list[list[int]]:
    piles = [_cards(f"pile {n}", pile) for n, pile in _items("piles", value)]
    if not 1 <= len(piles) <= MOST_ROUNDS:
        raise BadRecord(f"piles must hold 1 to {MOST_ROUNDS} piles, not {len(piles)}")
    return piles


def _cards(name: str, cards: Any) -> list[int]:
    return [_card(f"card {n} of {name}", card) for n, card in _items(name, cards)]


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
    return text if len(text) <= _LONGEST_QUOTE else f"{text[:_LONGEST_QUOTE]}..."
