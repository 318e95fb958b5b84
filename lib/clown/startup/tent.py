"""Puts a scene on the display, with the tent and the panel that stay behind every screen."""

from busdisplay import BusDisplay
from displayio import Bitmap, Group, Palette, TileGrid

from ..graphics.scene import Scene

try:
    from vectorio import Rectangle

    _HAS_RECTANGLES = True
except ImportError:  # Some boards' firmware leaves it out.
    _HAS_RECTANGLES = False


def raise_tent(scene: Scene, display: BusDisplay) -> None:
    """On a larger display, the scene is enlarged by a whole factor and centred."""
    scale = min(display.width // scene.width, display.height // scene.height)
    _add_backdrop(scene, scale)
    edges, pictures = Group(scale=scale), Group(scale=scale)
    edges.append(scene.tiled("bunting", 0, 0, scene.stage, 1))
    edges.append(scene.tiled("floor", 0, scene.floor, scene.stage, 1))
    scene.tent.append(edges)
    for group in (scene.logo, scene.sprites, scene.overlay):
        pictures.append(group)
    root = Group()
    root.x = (display.width - scene.width * scale) // 2
    root.y = (display.height - scene.height * scale) // 2
    root.append(scene.tent)
    root.append(pictures)
    display.root_group = root


def _add_backdrop(scene: Scene, scale: int) -> None:
    """Add the wall and the panel in the display's pixels, as no group enlarges a rectangle."""
    number, stage = scene.pack.number, scene.stage * scale
    stripes, colours = number("stripes"), (number("wall"), number("stripe"))
    for stripe in range(stripes):
        left, right = stage * stripe // stripes, stage * (stripe + 1) // stripes
        scene.tent.append(_block(left, right, scene.floor * scale, colours[stripe % 2]))
    if number("panel"):
        scene.tent.append(_block(stage, scene.width * scale, scene.height * scale, number("panel")))


def _block(left: int, right: int, height: int, colour: int) -> "TileGrid | Rectangle":
    """Make a block of one colour that hangs from the top. A rectangle draws twice as fast."""
    palette, width = Palette(1), right - left
    palette[0] = colour
    if _HAS_RECTANGLES:
        return Rectangle(pixel_shader=palette, width=width, height=height, x=left, y=0)
    return TileGrid(Bitmap(width, 1, 1), pixel_shader=palette, height=height, x=left)
