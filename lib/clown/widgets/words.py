"""Texts for the grown-ups, in their language."""

from micropython import const
from terminalio import FONT

from .text import Text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ..stage.stage import Stage

LONGEST_CAPTION = const(15)


class Words:
    """One language's texts, and a font that has its letters."""

    def __init__(self, language: str) -> None:
        with open(f"/lib/clown/words/{language}.txt", "rb") as file:
            self._lines = b"\n" + file.read() + b"\n"  # A board searches bytes faster than text.
        self.font: Any = FONT
        if accented := self.translate("letters"):
            from .accents import AccentedFont

            self.font = AccentedFont(accented)

    def translate(self, key: str, number: int = 0) -> str:
        """Return the text for a key, with `number` in place of a #. An unknown key stays."""
        lead = f"\n{key} =".encode()
        start = self._lines.find(lead)
        if start < 0:
            return key
        text = self._lines[start + len(lead) : self._lines.index(b"\n", start + 1)]
        return text.decode().strip().replace("#", str(number))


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
