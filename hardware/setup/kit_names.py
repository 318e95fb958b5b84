"""Finds the kit that the owner means, however she spelled its name."""

import os

from micropython import const

_IDLE_WORDS = const(("waveshare", "pimoroni", "pico", "pack", "inch"))


def choose_kit(typed: str, folder: str, problems: list[str]) -> str:
    """Return the kit's proper name, or "" if there is no such kit."""
    names = _kit_names(folder) + ["none"]
    if typed.lower() in names:  # This saves a start some time.
        return typed.lower()
    gist = _gist(typed)
    for name in names:
        if _gist(name) == gist:
            return name
    problems.append(f"CLOWN_KIT is wrong. Allowed: {', '.join(names)}.")
    return ""


def _kit_names(folder: str) -> list[str]:
    """List the kits, with those that an install left out."""
    files = [name for name in os.listdir(folder) if name.endswith(".toml") and name[0] != "."]
    names = [name.rpartition(".")[0] for name in files]
    try:
        with open(folder + "/omitted.txt") as file:
            names += [name for name in file.read().split() if name not in names]
    except OSError:
        pass
    return sorted(names)


def _gist(name: str) -> str:
    """Reduce a name so that "Waveshare Pico LCD 2.0" and "pico-lcd-2" come out the same."""
    name = name.lower().replace(".0", "").replace("_0", "")
    for word in _IDLE_WORDS:
        name = name.replace(word, "")
    return "".join(letter for letter in name if letter.isalpha() or letter.isdigit())
