"""Shows the problems found at power-on, and then goes on, with or without a press."""

from adafruit_display_text import wrap_text_to_lines

from ..pictures import GO
from ..toy import Toy
from .text import add_page

_PAGE_MS = 8000
_LINES = 8  # each letter is a sprite, so a page must stay small
_MOST_SHOWN = 6  # the serial console has them all


def run(toy: Toy) -> str:
    for problem in toy.device.problems[:_MOST_SHOWN]:
        lines = wrap_text_to_lines(problem, (toy.scene.stage - 4) // 6)
        for first in range(0, len(lines), _LINES):
            _show(toy, lines[first : first + _LINES])
    return "self_test" if toy.settings["self_test"] == "on" else "title"


def _show(toy: Toy, lines: list[str]) -> None:
    add_page(toy.set_stage(), lines, 12)
    toy.ask(GO, patience_ms=_PAGE_MS)
