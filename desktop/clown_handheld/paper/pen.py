"""Draws on the pages of a PDF, in millimetres to the right and upwards."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from io import BytesIO
from typing import NamedTuple

from reportlab.lib.colors import Color, HexColor, white
from reportlab.lib.styles import ParagraphStyle
from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import Paragraph

from ..art import canvas as art
from ..art import colours as hue
from ..art.cards import PIPS
from .tracing import DOTS, Loop, trace

Size = tuple[float, float]
LINE = 0.35  # This goes round every patch of colour, so that white parts show on white paper.
HAIRLINE = 0.15
BLACK, GREY = 0x000000, 0x808080
# These are shares of white in a colour. A screen's full colours are heavy on paper, and cost ink.
_PALER, _PASTEL, _WHITE = 0.15, 0.62, 1
_FORM_BOUNDS = (-100, -1, 100, 100)  # Every picture lies within this left, bottom, right and top.
_PIP_SPACING, _PIP_RADIUS = 0.26, 0.095  # These are shares of a die's side.
_DASHES = [0.4, 1]
_LINE_SPACING = 1.3
_ROUND_JOIN = 1


class Picture(NamedTuple):
    """It names a function of the artwork, and what to call it with."""

    draw: Callable[..., art.Canvas]
    arguments: tuple[object, ...]


def dots(length: float) -> int:
    """Return the number of pixels in which a picture of this length is drawn."""
    return art.even(length * DOTS)


@cache
def _traced(picture: Picture) -> dict[int, list[Loop]]:
    return trace(picture.draw(*picture.arguments))


class Pen:
    """With `outline`, it draws lines only. With `two_sided`, each even page is a sheet's back."""

    def __init__(self, title: str, paper: Size, *, outline: bool, two_sided: bool) -> None:
        self.two_sided = two_sided
        self._width, self._height = paper
        self._outline = outline
        self._forms: dict[tuple[Picture, bool], str] = {}
        self._file = BytesIO()
        page_size = self._width * mm, self._height * mm
        self._pdf = Canvas(self._file, page_size, invariant=True, lang="en")
        self._pdf.setTitle(title)
        self._pdf.setAuthor("")
        self._pdf.setSubject("")
        self._pdf.setViewerPreference("PrintScaling", "None")
        self._pdf.setViewerPreference("Duplex", "DuplexFlipLongEdge" if two_sided else "Simplex")

    @contextmanager
    def page(self, degrees: float = 0) -> Iterator[None]:
        """Add an upright page. The origin is its centre, and what is drawn is turned about it."""
        self._pdf.scale(mm, mm)
        with self.at(self._width / 2, self._height / 2, degrees=degrees):
            yield
        self._pdf.showPage()

    def start_fresh_sheet(self) -> None:
        """Leave a page blank if the next one would be the back of a sheet."""
        if self.two_sided and self._pdf.getPageNumber() % 2 == 0:
            self._pdf.showPage()

    def finish(self) -> bytes:
        """Return the whole file."""
        self._pdf.save()
        return self._file.getvalue()

    @contextmanager
    def at(self, x: float, y: float, scale: float = 1, degrees: float = 0) -> Iterator[None]:
        """Move, scale and turn the origin until the block ends."""
        self._pdf.saveState()
        self._pdf.transform(scale, 0, 0, scale, x, y)
        self._pdf.rotate(degrees)
        yield
        self._pdf.restoreState()

    def picture(
        self, picture: Picture, x: float, y: float, scale: float = 1, lines_only: bool = False
    ) -> None:
        """Draw a picture with the middle of its bottom edge at the place."""
        key = picture, lines_only
        if key not in self._forms:  # The file holds each picture once, as a form.
            self._forms[key] = f"picture{len(self._forms)}"
            self._pdf.beginForm(self._forms[key], *_FORM_BOUNDS)
            for colour, loops in _traced(picture).items():
                self._patch(loops, self._paint(colour, _WHITE if lines_only else _PALER))
            self._pdf.endForm()
        with self.at(x, y, scale):
            self._pdf.doForm(self._forms[key])

    def panel(self, x: float, y: float, width: float, height: float, colour: int) -> None:
        """Draw a pale rectangle with round corners."""
        self._stroke(GREY, HAIRLINE)
        self._pdf.setFillColor(self._paint(colour, _PASTEL))
        self._pdf.roundRect(x, y, width, height, height / 7, fill=1)

    def frame(self, x: float, y: float, width: float, height: float) -> None:
        """Draw a thin grey rectangle, to cut along."""
        self._stroke(GREY, HAIRLINE)
        self._pdf.rect(x, y, width, height)

    def cover(self, x: float, y: float, width: float, height: float) -> None:
        """Hide what lies in the rectangle."""
        self._pdf.setFillColor(white)
        self._pdf.rect(x, y, width, height, stroke=0, fill=1)

    def die(self, pips: int, x: float, y: float, side: float) -> None:
        """Draw a die with its centre at the place."""
        self._stroke(BLACK, LINE)
        self._pdf.roundRect(x - side / 2, y - side / 2, side, side, side / 5)
        self._pdf.setFillColor(self._ink(BLACK))
        for right, down in PIPS[pips]:
            centre = x + right * side * _PIP_SPACING, y - down * side * _PIP_SPACING
            self._pdf.circle(*centre, side * _PIP_RADIUS, stroke=0, fill=1)

    def line(self, start: Size, end: Size, colour: int = BLACK, dashed: bool = False) -> None:
        self._stroke(colour, HAIRLINE)
        self._pdf.setDash(_DASHES if dashed else [])
        self._pdf.line(*start, *end)
        self._pdf.setDash([])

    def label(self, text: str, x: float, y: float, points: float, colour: int = BLACK) -> None:
        """Write one bold line, centred on the place."""
        self._pdf.setFont("Helvetica-Bold", points / mm)
        self._pdf.setFillColor(self._ink(colour))
        self._pdf.drawCentredString(x, y, text)

    def paragraph(
        self, markup: str, x: float, top: float, width: float, points: float, colour: int = BLACK
    ) -> float:
        """Write text that wraps at `width`, and return where its bottom edge lies."""
        size, ink = points / mm, self._ink(colour)
        style = ParagraphStyle("text", fontSize=size, leading=_LINE_SPACING * size, textColor=ink)
        text = Paragraph(markup, style)
        bottom = top - text.wrap(width, self._height)[1]
        text.drawOn(self._pdf, x, bottom)
        return bottom

    def _patch(self, loops: list[Loop], paint: Color) -> None:
        path = self._pdf.beginPath()
        for loop in loops:
            first, *others = loop.round(2).tolist()
            path.moveTo(*first)
            for corner in others:
                path.lineTo(*corner)
            path.close()
        self._stroke(BLACK, LINE)
        self._pdf.setFillColor(paint)
        self._pdf.drawPath(path, fill=1)  # A loop inside another is left as a hole.

    def _ink(self, colour: int) -> Color:
        """Return the colour for lines and text. The outline version needs no colour cartridge."""
        grey = sum(HexColor(colour).rgb()) / 3
        return Color(grey, grey, grey) if self._outline else HexColor(colour)

    def _paint(self, colour: int, paler: float) -> Color:
        """Return the colour for the inside of a patch. Pupils stay black."""
        if colour == hue.INK:
            return self._ink(BLACK)
        paler = _WHITE if self._outline else paler
        red, green, blue = (share + (1 - share) * paler for share in HexColor(colour).rgb())
        return Color(red, green, blue)

    def _stroke(self, colour: int, width: float) -> None:
        self._pdf.setStrokeColor(self._ink(colour))
        self._pdf.setLineWidth(width)
        self._pdf.setLineJoin(_ROUND_JOIN)
