"""A page for grown-ups, in place of the tent. Adafruit's display-text draws all of its text."""

from micropython import const
from terminalio import FONT

from .text import LETTER_HEIGHT, LETTER_WIDTH, WHITE

try:
    from adafruit_display_text import wrap_text_to_lines
    from adafruit_display_text.label import Label

    Label(FONT)  # An old release fails only here.
except MemoryError:
    raise
except Exception as error:
    print(repr(error))
    raise ImportError("adafruit_display_text")

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from clown.graphics.scene import Scene

_MARGIN = const(1)
_BASELINE = const(5)  # A label's y is so far below its top.


class Page:
    """A grid of letters on black. Lines beside the corner's prompts have only `short_columns`."""

    def __init__(self, scene: "Scene", font: "Any" = FONT, scale: int = 0) -> None:
        scene.hide_tent()
        scale = scale or scene.text_scale
        self._font = font
        self._scale = scale
        self._group = scene.add_group(0, _MARGIN * scale, scale)
        self.columns = scene.width // (LETTER_WIDTH * scale)
        self.short_columns = scene.stage // (LETTER_WIDTH * scale)
        self.rows = (scene.height - _MARGIN * scale) // (LETTER_HEIGHT * scale)

    def add_label(self, colour: int = WHITE, pitch: float = 1) -> "Any":
        """Add an empty label, whose lines stand `pitch` rows apart."""
        label = Label(self._font, color=colour, line_spacing=pitch)
        self._group.append(label)
        return label

    def write(self, label: "Any", text: str, column: int, row: float) -> None:
        """Give a label its text and its place. A text that has not changed costs nothing."""
        if label.text != text:
            label.text = text
        label.x, label.y = column * LETTER_WIDTH, int(row * LETTER_HEIGHT) + _BASELINE

    def box(self, row: float, rows: float) -> tuple[int, int, int, int]:
        """Return the place of so many rows as a target for a finger."""
        line = LETTER_HEIGHT * self._scale
        return 0, int(row * line), self.columns * LETTER_WIDTH * self._scale, int(rows * line)

    def wrap(self, text: str, columns: int = 0) -> list[str]:
        """Break a text into lines that stay clear of the corner, or that have so many columns."""
        lines: list[str] = wrap_text_to_lines(text, columns or self.short_columns)
        return lines
