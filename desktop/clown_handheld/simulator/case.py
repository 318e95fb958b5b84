"""The toy's case, which fills a window of any size. It looks like the web page's.

Lengths are in units, which grow with the window.
"""

import math
from collections.abc import Collection
from typing import NamedTuple

from .sdl import pygame

Size = tuple[int, int]

_YELLOW, _DOTS, _ORANGE, _CREAM, _INK = "#ffd42c", "#ffe274", "#ff8c18", "#fff4dc", "#181028"
_RED, _DUSK, _BULB = "#f83434", "#403c68", "#ffe9a8"
_BLUE, _GREY = ("#3888ff", "#2050b8"), ("#747898", _DUSK)
_USUAL_WIDTH, _USUAL_HEIGHT = 1100, 600  # These two are in pixels.
_SIDE = 50  # This much is kept for the buttons on each side of the screen.
_SCREEN_HEIGHT, _ABOVE_AND_BELOW = 88, 22
_RIM, _STRIPE, _DEPTH = 4, 10, 1.5


class _Button(NamedTuple):
    """`x` and `y` count from the middle of the room beside the screen, on its `side`."""

    side: int
    x: float
    y: float
    width: float
    height: float
    colours: tuple[str, str]  # for its top and its edge
    key: str = ""  # the key that presses it, where its face does not tell
    degrees: int | None = None  # where its arrow points


_LEFT, _RIGHT = -1, 1
_BUTTONS = {
    "UP": _Button(_LEFT, 0, -14.5, 14, 14, _BLUE, degrees=0),
    "RIGHT": _Button(_LEFT, 14.5, 0, 14, 14, _BLUE, degrees=90),
    "DOWN": _Button(_LEFT, 0, 14.5, 14, 14, _BLUE, degrees=180),
    "LEFT": _Button(_LEFT, -14.5, 0, 14, 14, _BLUE, degrees=270),
    "A": _Button(_RIGHT, 7, -10, 28, 28, ("#38cc50", "#148038"), "Space"),
    "B": _Button(_RIGHT, -11, 12, 20, 20, (_RED, "#a81838")),
    "SELECT": _Button(_LEFT, 0, 35, 28, 10, _GREY, "Tab"),
    "START": _Button(_RIGHT, 0, 35, 28, 10, _GREY, "Enter"),
}


def usual_size(panel: Size) -> Size:
    """Return the size of a window that shows this panel well, and fits a small laptop."""
    width, height = _units_needed(panel)
    unit = min(_USUAL_WIDTH / width, _USUAL_HEIGHT / height)
    return round(width * unit), round(height * unit)


def _units_needed(panel: Size) -> tuple[float, float]:
    width, height = panel
    return _SCREEN_HEIGHT * width / height + 2 * (_RIM + _SIDE), _SCREEN_HEIGHT + _ABOVE_AND_BELOW


class Case:
    """`screen` is where the panel lies in the window, and `buttons` is where each of them does."""

    def __init__(self, size: Size, panel: Size, buttons: Collection[str]) -> None:
        self.size = width, height = size
        across, down = _units_needed(panel)
        self._unit = unit = min(width / across, height / down)
        self.screen = pygame.Rect(0, 0, 0, _SCREEN_HEIGHT * unit)
        self.screen.width = self.screen.height * panel[0] // panel[1]
        self.screen.center = width // 2, round(height / 2 + _RIM * unit)
        self._frame = self.screen.inflate(2 * _RIM * unit, 2 * _RIM * unit)
        self.buttons = {name: self._place(_BUTTONS[name]) for name in buttons}
        self._small_font, self._font, self._large_font = (
            pygame.font.Font(None, round(points * unit)) for points in (4.5, 6, 17)
        )
        self._body = self._draw_body()

    def button_at(self, point: Size) -> str | None:
        return next((name for name, rect in self.buttons.items() if rect.collidepoint(point)), None)

    def draw(self, surface: pygame.Surface, picture: pygame.Surface, held: Collection[str]) -> None:
        surface.blit(self._body)
        # Enlarging by a whole number first keeps the pixels sharp, and all equally wide.
        whole = pygame.transform.scale_by(picture, self.screen.height // picture.height + 1)
        surface.blit(pygame.transform.smoothscale(whole, self.screen.size), self.screen)
        for name in self.buttons:
            self._draw_button(surface, name, is_down=name in held)

    def _place(self, button: _Button) -> pygame.Rect:
        unit, room = self._unit, self._frame.left
        middle = room / 2 if button.side == _LEFT else self._frame.right + room / 2
        rect = pygame.Rect(0, 0, button.width * unit, button.height * unit)
        rect.center = round(middle + button.x * unit), round(self.screen.centery + button.y * unit)
        return rect

    def _draw_body(self) -> pygame.Surface:
        body, unit, (width, height) = pygame.Surface(self.size), self._unit, self.size
        body.fill(_YELLOW)
        pitch = max(6 * unit, height / 60, width / 60)
        for row in range(math.ceil(height / pitch) + 1):
            for column in range(row % 2, math.ceil(width / pitch) + 1, 2):
                pygame.draw.aacircle(body, _DOTS, (column * pitch, row * pitch), 1.5 * unit)
        body.fill(_ORANGE, (0, height - _DEPTH * unit, width, height))
        stripe = max(round(_STRIPE * unit / 2), 1) * 2
        for number, left in enumerate(range(0, width, stripe)):
            colour = _CREAM if number % 2 else _RED
            body.fill(colour, (left, 0, stripe, stripe // 2))
            pygame.draw.aacircle(body, colour, (left + stripe // 2, stripe // 2), stripe // 2)
        for colour, rect in (_INK, self._frame.move(0, unit)), (_DUSK, self._frame):
            pygame.draw.rect(body, colour, rect, border_radius=round(3 * unit))
        self._draw_bulbs(body)
        hint = self._small_font.render("F: full screen", True, _DUSK)
        body.blit(hint, hint.get_rect(center=(self._frame.left // 2, self._frame.top + 7 * unit)))
        return body

    def _draw_bulbs(self, body: pygame.Surface) -> None:
        track = self.screen.inflate(_RIM * self._unit, _RIM * self._unit)
        corners = track.topleft, track.topright, track.bottomright, track.bottomleft
        for start, end in zip(corners, corners[1:] + corners[:1], strict=True):
            count = round(math.dist(start, end) / (_RIM * self._unit))
            for bulb in range(count):
                centre = pygame.Vector2(start).lerp(end, bulb / count)
                pygame.draw.aacircle(body, _BULB, centre, 1.1 * self._unit)

    def _draw_button(self, surface: pygame.Surface, name: str, is_down: bool) -> None:
        button, unit = _BUTTONS[name], self._unit
        sunk = self.buttons[name].move(0, _DEPTH * unit)
        face = sunk if is_down else self.buttons[name]
        is_round = name in ("A", "B")
        for colour, rect in zip(button.colours[::-1], (sunk, face), strict=True):
            if is_round:
                pygame.draw.aacircle(surface, colour, rect.center, rect.width / 2)
            else:
                pygame.draw.rect(surface, colour, rect, border_radius=round(4 * unit))
        if button.degrees is not None:
            corners = [pygame.Vector2(corner) * unit for corner in ((0, -4), (4, 2.5), (-4, 2.5))]
            arrow = [face.center + corner.rotate(button.degrees) for corner in corners]
            pygame.draw.polygon(surface, _YELLOW, arrow)
            pygame.draw.aalines(surface, _YELLOW, True, arrow)
            return
        label = (self._large_font if is_round else self._font).render(name, True, "white")
        key = self._small_font.render(button.key, True, "white")
        top = face.centery + unit - (label.height + (key.height if button.key else 0)) / 2
        surface.blit(label, label.get_rect(midtop=(face.centerx, top)))
        surface.blit(key, key.get_rect(midtop=(face.centerx, top + label.height)))
