"""A colour panel's glass: which part of the controller's memory it shows, and in what colours."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..boards import Facts

_MIRROR_ROWS, _MIRROR_COLUMNS, _TRANSPOSE, _BLUE_FIRST = 0x80, 0x40, 0x20, 0x08
_MARGIN = 640  # for settings that describe a glass beyond the memory
UNSEEN = -1


class Glass:
    """A glass whose `module` gives the memory order and offsets that show a picture right."""

    def __init__(self, module: Facts) -> None:
        self.width, self.height = module["width"], module["height"]
        self._order, self._inverted = module["order"], module["inverted"]
        columns, rows = module["memory"]
        turns = module.get("rotation", 0) // 90
        upright = np.arange(self.width * self.height).reshape(self.height, self.width)
        picture = np.rot90(upright, -turns)
        addresses = np.full((_MARGIN, _MARGIN), UNSEEN)
        addresses[module["row"] :, module["column"] :][: len(picture), : picture.shape[1]] = picture
        self._cells = np.empty((rows, columns), np.int32)
        view = self.places(self._order)
        view[:] = addresses[: len(view), : view.shape[1]]

    def places(self, order: int) -> NDArray[np.int32]:
        """Map each row and column address to its pixel's number on the glass, or to UNSEEN."""
        down, across = (-1 if order & bit else 1 for bit in (_MIRROR_ROWS, _MIRROR_COLUMNS))
        mirrored = self._cells[::down, ::across]
        return mirrored.T if order & _TRANSPOSE else mirrored

    def shades(self, colours: NDArray[Any], order: int, inverted: bool) -> NDArray[Any]:
        """Return these RGB565 values as the eye sees them."""
        if (order ^ self._order) & _BLUE_FIRST:
            colours = colours << 11 | colours & 0x07E0 | colours >> 11
        return colours if inverted == self._inverted else ~colours
