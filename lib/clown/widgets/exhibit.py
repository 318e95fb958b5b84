"""A clown of the gallery on the stage, and the podium that tells whose it is."""

from displayio import Group, TileGrid
from micropython import const

from clown.backstage.gallery import FIRST_ANIMAL, Gallery
from clown.graphics.scene import Scene
from clown.stage.figure import Figure

_YELLOW = const(2)  # This animal's spotlight is the plainest.


def add_clown(scene: Scene, gallery: Gallery, number: int, x: int, group: Group) -> Figure:
    anatomy, pictures, paint = gallery.clown(number)
    figure = Figure(scene, anatomy, x, scene.floor, group)
    figure.dress(pictures, paint)
    return figure


def add_podium(scene: Scene, shelf: int, x: int, group: Group) -> TileGrid:
    if shelf < FIRST_ANIMAL:
        return scene.add("stand", x, scene.height, shelf, group)
    return scene.add("podium", x, scene.height, shelf - FIRST_ANIMAL, group)


def beam_of(shelf: int) -> int:
    """Return the animal whose spotlight shines on a shelf's clowns."""
    return shelf - FIRST_ANIMAL if shelf >= FIRST_ANIMAL else _YELLOW
