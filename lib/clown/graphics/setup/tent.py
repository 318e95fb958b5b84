"""Puts a scene on the display, with the tent and the panel that stay behind every screen."""

import os

from busdisplay import BusDisplay
from displayio import Bitmap, Group, Palette, TileGrid

from clown.graphics.pack import FOLDER, Pack
from clown.graphics.scene import Scene

from .sizes import choose_pack

try:
    from vectorio import Rectangle

    _HAS_RECTANGLES = True
except ImportError:  # Some boards' firmware leaves it out.
    _HAS_RECTANGLES = False


def pack_sizes(ending: str = "") -> list[tuple[int, int]]:
    """Read them from the files' names. A pack that an install left out still has its name here."""
    names = [
        name.split(".")[0].split("x") for name in os.listdir(FOLDER[:-1]) if name.endswith(ending)
    ]
    return [(int(name[0]), int(name[-1])) for name in names if "".join(name).isdigit()]


def open_scene(display: BusDisplay, rows: int) -> Scene | None:
    """Show an empty scene, of at most so many rows if the drive has the pictures for that.

    Return None if the display is too small for any.
    """
    size = choose_pack(display.width, display.height, pack_sizes())
    if not size:
        return None
    if rows < display.height:
        size = choose_pack(display.width, rows, pack_sizes(".pics")) or size
    scene = Scene(display, Pack(*size))
    _raise_tent(scene, display)
    return scene


def _raise_tent(scene: Scene, display: BusDisplay) -> None:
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
    stripes, palettes = number("stripes"), (_plain(number("wall")), _plain(number("stripe")))
    for stripe in range(stripes):
        left, right = stage * stripe // stripes, stage * (stripe + 1) // stripes
        scene.tent.append(_block(left, right, scene.floor * scale, palettes[stripe % 2]))
    if colour := number("panel"):
        scene.tent.append(_block(stage, scene.width * scale, scene.height * scale, _plain(colour)))


def _plain(colour: int) -> Palette:
    palette = Palette(1)
    palette[0] = colour
    return palette


def _block(left: int, right: int, height: int, palette: Palette) -> "TileGrid | Rectangle":
    """Make a block of one colour that hangs from the top. A rectangle draws twice as fast."""
    width = right - left
    if _HAS_RECTANGLES:
        return Rectangle(pixel_shader=palette, width=width, height=height, x=left, y=0)
    return TileGrid(Bitmap(width, 1, 1), pixel_shader=palette, height=height, x=left)
