"""Shows the problems found at power-on, and then goes on, with or without a press."""

from adafruit_display_text import wrap_text_to_lines

from ..pictures import GO
from ..toy import Toy
from .plain_print import LETTER_HEIGHT, LETTER_WIDTH, add_lines

_PAGE_MS = 8000
_MOST_SHOWN = 6  # the serial console has them all


def run(toy: Toy) -> str:
    scene = toy.scene
    rows = scene.floor // LETTER_HEIGHT - 1
    for problem in toy.device.problems[:_MOST_SHOWN]:
        lines = wrap_text_to_lines(problem, (scene.stage - 4) // LETTER_WIDTH)
        for first in range(0, len(lines), rows):
            add_lines(toy.set_stage(), lines[first : first + rows], 2, LETTER_HEIGHT)
            toy.ask(GO, patience_ms=_PAGE_MS)
    return "self_test" if toy.settings["self_test"] == "on" else "title"
