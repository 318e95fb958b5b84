"""Every setting, with its default and its allowed values. All values are words."""

import os

from micropython import const

from clown.backstage.variants import NAMES
from clown.seats import KINDS, PERSON, SEATS

_SWITCH = ("off", "on")
_SYNONYMS = {"0": "off", "false": "off", "no": "off", "1": "on", "true": "on", "yes": "on"}
_MOST_UNKNOWN_NAMED = const(8)

# Each row has a name, a default and what is allowed. The parents' menu shows these, in this order.
_FOR_PARENTS = [
    ("volume", "3", range(11)),
    ("mute", "off", _SWITCH),
    ("brightness", "8", range(1, 11)),
    ("steal", "ask", ("ask", "always", "never")),
    ("pace", "quick", ("quick", "learn")),
    ("sizes", "3", range(2, 6)),
    ("deck", "normal", ("normal", "double")),
    ("rounds", "1", range(1, 10)),
    ("beat", "4", range(1, 11)),
    ("play_time", "off", ("off", 5, 10, 15, 20, 30, 45, 60)),
    ("language", "en", ()),  # Any that has a file in words/ is allowed.
]
# The children choose these on their way to a game, or they are only for settings.toml.
_OTHERS = [
    ("game", "dice", NAMES),
    ("players", "2", range(1, SEATS + 1)),
    ("self_test", "off", _SWITCH),
] + [(f"seat_{seat + 1}", PERSON, KINDS) for seat in range(SEATS)]
_SETTINGS = {name: (default, allowed) for name, default, allowed in _FOR_PARENTS + _OTHERS}
IN_MENU = [name for name, _, _ in _FOR_PARENTS]


def defaults() -> dict[str, str]:
    return {name: default for name, (default, _) in _SETTINGS.items()}


def choices(name: str) -> list[str]:
    if name == "language":
        files = os.listdir("/lib/clown/words")
        return sorted(file[:-4] for file in files if file.endswith(".txt") and file[0] != ".")
    _, allowed = _SETTINGS[name]
    return [str(choice) for choice in allowed]


def checked(typed: dict[str, str], problems: list[str]) -> dict[str, str]:
    """Return the values in their proper spelling. A wrong one gets a problem, and its default."""
    values = {}
    unknown = []
    for key in sorted(typed):
        if key.lower() in _SETTINGS:
            values[key.lower()] = _checked_value(key, typed[key].lower(), problems)
        else:
            unknown.append("CLOWN_" + key)
    if unknown:
        known = ", ".join(sorted(name for name in _SETTINGS if name[-1].isalpha())).upper()
        listed = ", ".join(unknown[:_MOST_UNKNOWN_NAMED])
        more = " and more" if len(unknown) > _MOST_UNKNOWN_NAMED else ""
        others = "SEAT_1 to 6, KIT, and the pins in the manual's Boards and Displays"
        problems.append(f"{listed}{more}: no such setting. Allowed: {known}, {others}.")
    return values


def _checked_value(key: str, value: str, problems: list[str]) -> str:
    default, allowed = _SETTINGS[key.lower()]
    if value.isdigit():
        value = value.lstrip("0") or "0"
    if allowed is _SWITCH:
        value = _SYNONYMS.get(value, value)
    elif default == "off" and _SYNONYMS.get(value) == "off":
        value = "off"
    options = choices(key.lower())
    if value in options:
        return value
    listed = f"{options[0]} to {options[-1]}" if isinstance(allowed, range) else ", ".join(options)
    problems.append(f"CLOWN_{key} is wrong. Allowed: {listed}. Using {default}.")
    return default
