"""Turns the bytes on a display's bus into a timeline of what its glass shows."""

import numpy as np

from ..boards import OLEDS, Facts
from ..script.glass import UNSEEN, Glass
from ..script.lcd import Lcd, Pixels
from ..script.oled import Oled
from .timeline import Timeline


class Panel:
    """A colour display."""

    def __init__(self, module: Facts) -> None:
        self.timeline = Timeline(module["width"], module["height"])
        self.bus_bytes = 0
        self.backlight = 0.0
        self._glass, self._lcd = Glass(module), Lcd(*module["memory"])

    def light(self, time: float, backlight: float) -> None:
        self.backlight = backlight
        self.timeline.light(time, self._lcd.shows and backlight > 0)

    def commands(self, time: float, commands: bytes) -> None:
        self.bus_bytes += len(commands)
        self._lcd.commands(commands)
        self.light(time, self.backlight)

    def data(self, start: float, end: float, data: bytes) -> None:
        self.bus_bytes += len(data)
        if pixels := self._lcd.data(data):
            self._draw(start, end, pixels)

    def _draw(self, start: float, end: float, pixels: Pixels) -> None:
        lcd, places = self._lcd, self._glass.places(self._lcd.order)
        inside = (pixels.rows < len(places)) & (pixels.columns < places.shape[1])
        numbers = places[pixels.rows[inside], pixels.columns[inside]]
        seen = numbers != UNSEEN
        if seen.any():
            y, x = divmod(numbers[seen], self._glass.width)
            left, top = int(x.min()), int(y.min())
            box = self.timeline.screen[top : y.max() + 1, left : x.max() + 1].copy()
            shades = self._glass.shades(pixels.colours[inside][seen], lcd.order, lcd.inverted)
            box[y - top, x - left] = shades
            self.timeline.draw(start, end, left, top, box)


class OledPanel:
    def __init__(self, module: Facts) -> None:
        self._oled = Oled(module)
        self.timeline = Timeline(*self._oled.picture().shape[::-1])
        self.bus_bytes = 0

    @property
    def backlight(self) -> float:
        return self._oled.light

    def light(self, time: float, _backlight: float) -> None:
        self.timeline.light(time, self._oled.light > 0)

    def commands(self, time: float, commands: bytes) -> None:
        self.bus_bytes += len(commands)
        self._oled.commands(commands)
        self.light(time, 0)
        self._note_changes(time, time)

    def data(self, start: float, end: float, data: bytes) -> None:
        self.bus_bytes += len(data)
        self._oled.data(data)
        self._note_changes(start, end)

    def _note_changes(self, start: float, end: float) -> None:
        picture = self._oled.picture()
        y, x = np.nonzero(picture != self.timeline.screen)
        if y.size:
            left, top = int(x.min()), int(y.min())
            box = picture[top : y.max() + 1, left : x.max() + 1]
            self.timeline.draw(start, end, left, top, box)


def panel_of(module: Facts) -> Panel | OledPanel:
    return OledPanel(module) if module["controller"] in OLEDS else Panel(module)
