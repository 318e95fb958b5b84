"""Texts for the grown-ups, in their language."""

from micropython import const
from terminalio import FONT

from .text import Text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from clown.stage.stage import Stage

LONGEST_CAPTION = const(15)
_PAGE_BYTES = const(400)  # After a game, a small heap may have no gap for the whole file.


class Words:
    """One language's texts, and a font that has its letters."""

    def __init__(self, language: str) -> None:
        self._pages: list[bytes] = []  # Each has whole lines. A board searches bytes fastest.
        with open(f"/lib/clown/words/{language}.txt", "rb") as file:
            while page := file.read(_PAGE_BYTES):
                self._pages.append(b"\n" + page + file.readline() + b"\n")
        self.font: Any = FONT
        if accented := self.translate("letters"):
            from .accents import AccentedFont

            self.font = AccentedFont(accented)

    def translate(self, key: str, number: int = 0) -> str:
        """Return the text for a key, with `number` in place of a #. An unknown key stays."""
        lead = f"\n{key} =".encode()
        for page in self._pages:
            if (start := page.find(lead)) >= 0:
                text = page[start + len(lead) : page.index(b"\n", start + 1)]
                return text.decode().strip().replace("#", str(number))
        return key


class Caption:
    """The line of text on the floor."""

    def __init__(self, stage: "Stage", settings: dict[str, str], indent: int = 0) -> None:
        """`indent` keeps it clear of a plaque."""
        self._stage, scene = stage, stage.scene
        self._words = words = Words(settings["language"])
        x, y = scene.pack.number("caption_x") + indent // 2, scene.pack.number("caption_foot")
        self._text = Text(
            scene, x, y, scene.pack.number("caption_ink"), longest=LONGEST_CAPTION, font=words.font
        )

    def show(self, key: str, number: int = 0) -> None:
        self._stage.chosen = key
        self._text.show(self._words.translate(key, number))
