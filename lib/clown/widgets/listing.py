"""The list of the parents' menu: a page of entries, and under it what the chosen one does."""

from micropython import const

from ..graphics.text import GOLD, LETTER_HEIGHT
from .page import Page

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..stage.stage import Stage
    from .words import Words

_MOST_ROWS = const(4)  # Each letter is a sprite, so more would take too much heap and time.
_HELP_ROWS = const(3)
_MOST_COLUMNS = const(22)


class Listing:
    def __init__(self, stage: "Stage", words: "Words", entries: list[str]) -> None:
        self._stage = stage
        self._words = words
        self._entries = entries
        self._page = page = Page(stage.scene, words.font)
        above_corner = stage.prompts.top // (LETTER_HEIGHT * stage.scene.text_scale)
        rows = min(above_corner, _MOST_ROWS)
        self._names = [page.add_label() for _ in range(rows)]
        self._values = [page.add_label(colour=GOLD) for _ in range(rows)]
        self._marker = page.add_label(colour=GOLD)
        self._help = page.add_label()

    def mark(self, index: int) -> None:
        """Move the marker to an entry. It is quick, so it can be shown before the rest."""
        self._page.write(self._marker, ">", 0, index % len(self._names))

    def show(self, index: int, settings: dict[str, str], note: str = "") -> None:
        """Show the page with this entry, and its line of help or a note in place of that."""
        page, translate, rows = self._page, self._words.translate, len(self._names)
        first = index - index % rows
        shown = self._entries[first : first + rows]
        for row, entry in enumerate(shown + [""] * (rows - len(shown))):
            value = translate(settings[entry]) if entry in settings else ""
            page.write(self._names[row], entry and translate(entry), 1, row)
            page.write(self._values[row], value, min(page.columns, _MOST_COLUMNS) - len(value), row)
        self.mark(index)
        self._stage.chosen = self._entries[index]
        lines = page.wrap(translate(note or self._entries[index] + "?"))
        page.write(self._help, "\n".join(lines), 0, page.rows - _HELP_ROWS)
