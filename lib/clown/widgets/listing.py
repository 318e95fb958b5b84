"""The list of the parents' menu: a page of entries, and under it what the chosen one does."""

from micropython import const

from clown.graphics.scene import show

from .page import Page
from .text import GOLD, LETTER_HEIGHT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from clown.stage.stage import Stage

    from .words import Words

_MOST_ROWS = const(4)  # Each letter is a sprite, so more would take too much heap and time.
_HELP_ROWS = const(3)
_MOST_COLUMNS = const(22)
_WIDE_PITCH = const(1.5)  # Where there is room, entries stand so many rows apart, for a finger.


class Listing:
    def __init__(self, stage: "Stage", words: "Words", entries: list[str]) -> None:
        self._stage = stage
        self._words = words
        self._entries = entries
        self._page = page = Page(stage.scene, words.font)
        above_corner = stage.prompts.top // (LETTER_HEIGHT * stage.scene.text_scale)
        rows = min(above_corner, _MOST_ROWS)
        self._pitch = _WIDE_PITCH if above_corner >= rows * _WIDE_PITCH else 1
        self._names = page.add_label(pitch=self._pitch)
        self._values = [page.add_label(colour=GOLD) for _ in range(rows)]
        self._marker = page.add_label(colour=GOLD)
        self._help = page.add_label()
        self._way_out = None
        if stage.controls.touch:  # A finger gets the tent, where the corner would show a button.
            scene = stage.scene
            self._way_out = scene.add("icon.home", scene.panel - scene.icon // 2, scene.height - 1)

    def mark(self, index: int) -> None:
        """Move the marker to an entry. It is quick, so it can be shown before the rest."""
        self._page.write(self._marker, ">", 0, index % len(self._values) * self._pitch)

    def show(self, index: int, settings: dict[str, str], note: str = "") -> None:
        """Show the page with this entry, and its line of help or a note in place of that."""
        page, translate, rows = self._page, self._words.translate, len(self._values)
        first = index - index % rows
        shown = self._entries[first : first + rows]
        page.write(self._names, "\n".join(map(translate, shown)), 1, 0)
        for row, entry in enumerate(shown + [""] * (rows - len(shown))):
            value = translate(settings[entry]) if entry in settings else ""
            at, column = row * self._pitch, min(page.columns, _MOST_COLUMNS) - len(value)
            page.write(self._values[row], value, column, at)
            if entry:
                answer = "A" if first + row == index else entry
                self._stage.prompts.offer(page.box(at, self._pitch), answer)
        if self._way_out:
            show(self._way_out, self._stage.controls.by_finger)
            scene, side = self._stage.scene, self._way_out.tile_width + 2
            box = scene.width - 2 * side, scene.height - side, side, side
            self._stage.prompts.offer(box, "B")
        self.mark(index)
        self._stage.chosen = self._entries[index]
        lines = page.wrap(translate(note or self._entries[index] + "?"))
        page.write(self._help, "\n".join(lines), 0, page.rows - _HELP_ROWS)
