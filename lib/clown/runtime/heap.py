"""Living in a small heap: which code leaves it, and when garbage is collected."""

import gc
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_SCREENS = "clown.screens."
# These leave with the screen that brought them, so nothing may keep a function or a class of
# theirs. All other code stays once it is loaded.
_PASSING = """
clown.screens. clown.boot clown.settings engine.unpacking adafruit_
clown.graphics.lettering clown.graphics.accents
clown.widgets.card_table clown.widgets.pile clown.widgets.rack clown.widgets.seating
clown.widgets.celebration clown.widgets.message clown.widgets.menu clown.widgets.cursor
clown.widgets.table clown.widgets.spotlight
hardware.displays hardware.setup
"""
# Where there is room, these stay all the same: they are needed again soon.
_TITLE = (
    "clown.screens.title clown.widgets.menu clown.widgets.cursor"  # until a game needs the room
)
_TABLE = "clown.widgets.table clown.widgets.spotlight"
COMPILED = __file__.endswith(".mpy")
_AMPLE = 150_000 if COMPILED else 180_000  # source keeps every name, and compiling leaves gaps
ROOMY: bool = gc.mem_free() + gc.mem_alloc() >= _AMPLE  # type: ignore[attr-defined]
_expected: list[str] = []  # a screen's name, and once it is loaded, the modules that it brought


def expect(screen: str) -> None:
    """It will probably come next, so `tidy` may load it while the child looks at this one."""
    if ROOMY:
        _expected[:] = [screen]


def load_screen(name: str) -> "Any":
    """In place of the last one, and of all that only a start needs."""
    if name not in _expected:
        _expected.clear()
    unload()
    screen = __import__(_SCREENS + name, None, None, ["run"])
    if "play" in screen.NEEDS:
        _remove(_TITLE, [])
    return screen


def unload() -> None:
    _remove(_PASSING, _expected + (_TITLE.split() + _TABLE.split() if ROOMY else []))
    _expected.clear()
    if not ROOMY:
        gc.collect()  # or the next screen's code would be strewn among the last one's pictures


def tidy() -> None:
    """Takes a moment, so it is for when nothing moves. It keeps the free heap in one piece."""
    if len(_expected) == 1:
        before = list(sys.modules)
        __import__(_SCREENS + _expected[0])
        _expected.extend([name for name in sys.modules if name not in before])
    gc.collect()


def has_room_for_fun() -> bool:
    """Whether a few large pictures that the game can do without would fit."""
    try:
        return ROOMY or bool(bytearray(4096))
    except MemoryError:
        return False


def free_bytes() -> int:
    gc.collect()
    return gc.mem_free()  # type: ignore[attr-defined, no-any-return]


def _remove(beginnings: str, spared: list[str]) -> None:
    passing = beginnings.split()
    for name in list(sys.modules):
        if name not in spared and any(map(name.startswith, passing)):
            # Emptied too, or one stale pointer would keep it and all its imports in the heap.
            sys.modules.pop(name).__dict__.clear()
            package, _, module = name.rpartition(".")
            if hasattr(sys.modules.get(package), module):
                delattr(sys.modules[package], module)
