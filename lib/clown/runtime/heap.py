"""Which code leaves the heap. No other module unloads code or collects garbage."""

import gc
import sys

from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# Code in these places is unloaded before each screen opens. All other code stays once it is loaded,
# and so may keep nothing from here. tests/test_layers.py names any import that breaks this rule.
LEAVING_AFTER_SETUP = ("hardware.setup", "hardware.displays", "clown.graphics.setup")
LEAVING = (
    "clown.screens.",
    "clown.widgets.",
    "clown.backstage.",
    "clown.startup",
    "clown.graphics.slow_",
    "clown.saving.reading",
    "engine.decks",
    "engine.unpacking",
    "adafruit_",
)
# The rules leave too, while no game is on the table.
LEAVING_BETWEEN_GAMES = ("engine", "clown.play")
_ACTS = const("clown.widgets.acts.")


def load_screen(name: str) -> "Any":
    """Import a screen's module. Call `unload` first, to remove the last screen's code."""
    return __import__("clown.screens." + name, None, None, ["run"])


def load_act(name: str) -> "Any":
    """Import an act of the circus in place of the last one."""
    _unload((_ACTS,))
    return __import__(_ACTS + name, None, None, ["Act"])


def unload(keeps_rules: bool = True) -> None:
    _unload(LEAVING_AFTER_SETUP + LEAVING + (() if keeps_rules else LEAVING_BETWEEN_GAMES))


def unload_setup() -> None:
    """Do this before the code that stays is loaded, or the heap would be left full of holes."""
    _unload(LEAVING_AFTER_SETUP)


def _unload(leaving: tuple[str, ...]) -> None:
    for name in list(sys.modules):
        if any(map(name.startswith, leaving)):
            # It is emptied too, or one stale pointer would keep it and its imports in the heap.
            sys.modules.pop(name).__dict__.clear()
            package, _, module = name.rpartition(".")
            if hasattr(sys.modules.get(package), module):
                delattr(sys.modules[package], module)
    gc.collect()  # Otherwise the next screen's code would be strewn among the last one's pictures.


def tidy() -> None:
    """Collect garbage. It takes a moment, so it is for when nothing moves."""
    gc.collect()


def free_bytes() -> int:
    gc.collect()
    return gc.mem_free()  # type: ignore[attr-defined, no-any-return]
