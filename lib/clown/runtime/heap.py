"""Living in a small heap: which code leaves it, and when garbage is collected."""

import gc
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_SCREENS = "clown.screens."
# All other code stays once it is loaded, and so does the title, to which every way leads back.
# Nothing may keep a function or a class from these.
_PASSING = """
clown.screens. clown.boot clown.settings clown.graphics.lettering engine.unpacking
hardware.displays hardware.parts hardware.settings_file hardware.wiring adafruit_display_text
"""
_expected: list[str] = []


def expect(screen: str) -> None:
    """It will probably come next, so `tidy` may load it while the child looks at this one."""
    _expected.append(screen)


def load_screen(name: str) -> "Any":
    """In place of the last one, and of all that only a start needs."""
    _expected.clear()
    unload(sparing=_SCREENS + name)
    return __import__(_SCREENS + name, None, None, ["run"])


def unload(sparing: str = "") -> None:
    passing = _PASSING.split()
    for name in list(sys.modules):
        if name not in (sparing, _SCREENS + "title") and any(map(name.startswith, passing)):
            # Emptied too, or one stale pointer would keep it and all its imports in the heap.
            sys.modules.pop(name).__dict__.clear()
            package, _, module = name.rpartition(".")
            if hasattr(sys.modules.get(package), module):
                delattr(sys.modules[package], module)


def tidy() -> None:
    """Takes a moment, so it is for when nothing moves. It keeps the free heap in one piece."""
    while _expected:
        __import__(_SCREENS + _expected.pop())
    gc.collect()


def free_bytes() -> int:
    tidy()
    return gc.mem_free()  # type: ignore[attr-defined, no-any-return]
