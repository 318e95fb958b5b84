"""Draws on the pages of a PDF, in millimetres from the bottom left corner."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from io import BytesIO
from typing import NamedTuple

from reportlab.lib.colors import Color, HexColor
from reportlab.lib.styles import ParagraphStyle
from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import Paragraph

from ..art import canvas as art
from ..art import colours as hue
from ..art.cards import PIPS
from .tracing import DOTS, Loop, trace

Size = tuple[float, float]
LINE = 0.35  # round every patch of colour, so that white parts show on white paper
HAIRLINE = 0.15
BLACK, GREY = 0x000000, 0x808080
_PALER = 0.15  # colours chosen for a dark wall are heavy on paper, and cost more ink


class Picture(NamedTuple):
    """A function of the artwork, and what to call it with."""

    draw: Callable[..., art.Canvas]
    arguments: tuple[object, ...]


def dots(length: float) -> int:
    """The pixels in which a picture this long is drawn."""
    return art.even(length * DOTS)


@cache
def _traced(picture: Picture) -> dict[int, list[Loop]]:
    return trace(picture.draw(*picture.arguments))


class Pen:
    def __init__(self, title: str, paper: Size, outline: bool) -> None:
        self.width, self.height = self._paper = paper
        self._outline = outline
        self._forms: dict[Picture, str] = {}
        self._file = BytesIO()
        self._pdf = Canvas(self._file, invariant=True, lang="en")
        self._pdf.setTitle(title)
        self._pdf.setAuthor("")
        self._pdf.setSubject("")
        self._pdf.setViewerPreference("PrintScaling", "None")

    def start_page(self, sideways: bool = False) -> None:
        self.width, self.height = self._paper[::-1] if sideways else self._paper
        self._pdf.setPageSize((self.width * mm, self.height * mm))
        self._pdf.scale(mm, mm)

    def end_page(self) -> None:
        self._pdf.showPage()

    def finish(self) -> bytes:
        self._pdf.save()
        return self._file.getvalue()

    @contextmanager
    def at(self, x: float, y: float, scale: float = 1, degrees: float = 0) -> Iterator[None]:
        """Moves the origin for a while."""
        self._pdf.saveState()
        self._pdf.transform(scale, 0, 0, scale, x, y)
        self._pdf.rotate(degrees)
        yield
        self._pdf.restoreState()

    def picture(self, picture: Picture, x: float, y: float, scale: float = 1) -> None:
        """By the middle of its bottom edge. The file holds each picture once."""
        if picture not in self._forms:
            self._forms[picture] = f"picture{len(self._forms)}"
            self._pdf.beginForm(self._forms[picture], -100, -1, 100, 100)
            for colour, loops in _traced(picture).items():
                self._patch(loops, colour)
            self._pdf.endForm()
        with self.at(x, y, scale):
            self._pdf.doForm(self._forms[picture])

    def frame(self, x: float, y: float, width: float, height: float) -> None:
        self._stroke(GREY, HAIRLINE)
        self._pdf.rect(x, y, width, height)

    def cover(self, x: float, y: float, width: float, height: float) -> None:
        self._pdf.setFillColor(HexColor(hue.WHITE))
        self._pdf.rect(x, y, width, height, stroke=0, fill=1)

    def die(self, pips: int, x: float, y: float, side: float) -> None:
        """By its centre."""
        self._stroke(BLACK, LINE)
        self._pdf.roundRect(x - side / 2, y - side / 2, side, side, side / 5)
        self._pdf.setFillColor(self._ink(BLACK))
        for right, down in PIPS[pips]:
            centre = x + right * side * 0.26, y - down * side * 0.26
            self._pdf.circle(*centre, side * 0.095, stroke=0, fill=1)

    def line(self, start: Size, end: Size, colour: int = BLACK, dashed: bool = False) -> None:
        self._stroke(colour, HAIRLINE)
        self._pdf.setDash([0.4, 1] if dashed else [])
        self._pdf.line(*start, *end)
        self._pdf.setDash([])

    def label(self, text: str, x: float, y: float, points: float, colour: int = BLACK) -> None:
        """One bold line, centred."""
        self._pdf.setFont("Helvetica-Bold", points / mm)
        self._pdf.setFillColor(self._ink(colour))
        self._pdf.drawCentredString(x, y, text)

    def paragraph(
        self, markup: str, x: float, top: float, width: float, points: float, colour: int = BLACK
    ) -> float:
        """Returns where its bottom edge lies."""
        style = ParagraphStyle(
            "text", fontSize=points / mm, leading=1.3 * points / mm, textColor=self._ink(colour)
        )
        text = Paragraph(markup, style)
        bottom = top - text.wrap(width, self.height)[1]
        text.drawOn(self._pdf, x, bottom)
        return bottom

    def _patch(self, loops: list[Loop], colour: int) -> None:
        path = self._pdf.beginPath()
        for loop in loops:
            first, *others = loop.round(2).tolist()
            path.moveTo(*first)
            for corner in others:
                path.lineTo(*corner)
            path.close()
        self._stroke(BLACK, LINE)
        self._pdf.setFillColor(self._paint(colour))
        self._pdf.drawPath(path, fill=1)  # by the even-odd rule

    def _ink(self, colour: int) -> Color:
        """For lines and text. The outline version needs no colour cartridge."""
        grey = sum(HexColor(colour).rgb()) / 3
        return Color(grey, grey, grey) if self._outline else HexColor(colour)

    def _paint(self, colour: int) -> Color:
        """For the inside of a patch. Pupils stay black."""
        if colour == hue.INK:
            return self._ink(BLACK)
        paler = 1 if self._outline else _PALER
        red, green, blue = (share + (1 - share) * paler for share in HexColor(colour).rgb())
        return Color(red, green, blue)

    def _stroke(self, colour: int, width: float) -> None:
        self._pdf.setStrokeColor(self._ink(colour))
        self._pdf.setLineWidth(width)
        self._pdf.setLineJoin(1)
