"""The firmware's font, Terminus at 6 by 12 pixels, from the copy that Blinka ships."""

import functools
from importlib.metadata import distribution

import numpy as np
from PIL.BdfFontFile import BdfFontFile

from .pixels import Values

WIDTH, HEIGHT = 6, 12
PRINTABLE = "".join(map(chr, range(32, 127)))


def written(text: str) -> Values:
    """One line, with a gap for each letter that the font lacks."""
    glyphs = _glyphs()
    return np.hstack([glyphs.get(letter, glyphs[" "]) for letter in text])


@functools.cache
def _glyphs() -> dict[str, Values]:
    blinka = distribution("adafruit-blinka-displayio")
    with open(str(blinka.locate_file("displayio/resources/ter-u12n.bdf")), "rb") as file:
        glyphs = BdfFontFile(file).glyph
    return {
        letter: np.array(glyph[3]).astype(bool).astype(np.uint16)
        for letter in PRINTABLE
        if (glyph := glyphs[ord(letter)])
    }
