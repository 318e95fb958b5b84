"""Shows the problems found at power-on, and then goes on, with or without a press."""

from micropython import const

from clown.widgets.page import Page

TYPE_CHECKING = False
if TYPE_CHECKING:
    from clown.session import Session
    from clown.stage.stage import Stage

_PAGE_MS = const(8000)
_MOST_SHOWN = const(6)  # The serial console has them all.
_MOST_LETTERS = const(120)  # A page has no more, as each letter is a sprite.


async def run(stage: "Stage", session: "Session") -> str:
    page = Page(stage.scene, scale=1)
    rows = min(page.rows - 1, _MOST_LETTERS // page.short_columns)
    texts = []
    for problem in stage.device.problems[:_MOST_SHOWN]:
        lines = page.wrap(problem)
        texts += ["\n".join(lines[first : first + rows]) for first in range(0, len(lines), rows)]
    body, count = page.add_label(), page.add_label()
    for number, text in enumerate(texts):
        page.write(body, text, 0, 0)
        page.write(count, f"{number + 1}/{len(texts)}", 0, page.rows - 1)
        await stage.prompts.ask("go", patience_ms=_PAGE_MS)
    return "self_test" if session.settings["self_test"] == "on" else "title"
