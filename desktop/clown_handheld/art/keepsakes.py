"""The pictures of the gallery, the dressing room and the album."""

from . import colours as hue
from . import controls
from .canvas import Canvas, even, shrunk
from .clowns import CAST, hat, outline_of
from .scenery import bell


def stands(width: int, height: int) -> list[Canvas]:
    """Draw podiums for clowns that are no animal's: nobody's, dressed up, and built together."""
    side = even(min(height, width) - 4)
    star, mirror, gong = (Canvas(side, side) for _ in range(3))
    star.paint(star.star(0, 54, 54), hue.YELLOW)
    mirror.paint(mirror.oval(0, 50, 46, 50), hue.ORANGE)
    mirror.paint(mirror.oval(0, 50, 36, 40), hue.CYAN)
    mirror.place(hat(CAST[-1], even(side * 0.6), side // 2), 0, 48)
    bell(gong)
    pictures = []
    for emblem, colour in ((star, hue.SLATE), (mirror, hue.WHITE), (gong, hue.PURPLE)):
        c = Canvas.in_pixels(width, height)
        c.paint(c.everywhere, hue.INK)
        c.paint(shrunk(c.everywhere), colour)
        c.place(emblem.outlined(), 0, height / 2)
        pictures.append(c)
    return pictures


def no_heart(c: Canvas) -> None:
    """Draw a heart that waits to be filled."""
    controls.ICONS["heart"](c)
    c.paint(c.ink, hue.RED)
    c.paint(shrunk(c.ink, max(c.width // 16, 1)), hue.WHITE)


def pointers(side: int) -> list[Canvas]:
    """Draw what points at a part from its left: a wedge in the frame's colour, and a brush."""
    return [controls.drawn(side, _wedge), controls.drawn(side, controls.ICONS["paint"])]


def _wedge(c: Canvas) -> None:
    c.paint(c.polygon((-20, 8), (50, 50), (-20, 92)), hue.RED)


def album(stickers: list[Canvas], side: int) -> dict[str, list[Canvas]]:
    """Return the stickers, their outlines, and the mount that lies under the chosen one."""
    mount = Canvas.in_pixels(side, side)
    frame = mount.paint(mount.box(-mount.edge, 0, mount.edge, side, 5), hue.RED)
    mount.paint(shrunk(frame, 2 + side // 40), hue.WHITE)
    return {"sticker": stickers, "gap": [outline_of(each) for each in stickers], "mount": [mount]}
