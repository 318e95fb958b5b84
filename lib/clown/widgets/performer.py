"""The clown in the ring.

The firmware draws an enlarged sprite twice over when it moves. So an enlarged clown never glides:
one part at a time snaps to its new place.
"""

from displayio import TileGrid
from micropython import const

from clown.anatomy import DICE, Anatomy
from clown.graphics.scene import Scene, foot, middle
from clown.stage.figure import Figure

SHOES = const(0)
HAT = const(-1)
ROLLER_SKATES = const(5)  # These are the shoes of this costume.
_DICE_ARMS = const(4)
_CARD_ARMS = const(3)


class Performer(Figure):
    """A performer's parts lie in `body`, which is enlarged `zoom` times and stands on `floor`."""

    def __init__(
        self, scene: Scene, clown: tuple[Anatomy, list[int], bytes], zoom: int, floor: int
    ) -> None:
        anatomy, pictures, paint = clown
        self.body, self.zoom = scene.add_group(scene.stage // 2, floor, zoom), zoom
        super().__init__(scene, anatomy, 0, 0, self.body)
        self.dress(pictures, paint)
        self.face = self.parts[anatomy.face]
        self.arms = self.parts[_DICE_ARMS if anatomy is DICE else _CARD_ARMS]

    def sink(self, headroom: int) -> None:
        """Sink behind the fence to leave room over the hat, but not so far as to hide the arms."""
        lowest = self.body.y - foot(self.arms) * self.zoom
        self.body.y = max(self.body.y, min(headroom - self.top * self.zoom, lowest))

    def costume(self, part: int) -> int:
        return self.anatomy.costume_of(self.pictures[part])

    def spot(self, part: TileGrid, right: int, up: int) -> tuple[int, int]:
        """Find a point on the screen, in hundredths of a part's size from its middle and foot."""
        return (
            self.body.x + (middle(part) + part.tile_width * right // 100) * self.zoom,
            self.body.y + (foot(part) - part.tile_height * up // 100) * self.zoom,
        )

    def free_feet(self) -> list[TileGrid]:
        """Show the shoes as a left and a right piece, which can move alone."""
        width = self.parts[SHOES].tile_width
        return self._cut(self.parts[SHOES], (0, width // 2, width))

    def free_hands(self) -> list[TileGrid]:
        """Show the arms as three pieces: a hand, the chest and the other hand."""
        width = self.arms.tile_width
        return self._cut(self.arms, (0, width // 4, width - width // 4, width))

    def _cut(self, part: TileGrid, edges: tuple[int, ...]) -> list[TileGrid]:
        """Put upright strips in a part's place. Each of their tiles is one of its columns."""
        pieces = []
        for left, right in zip(edges, edges[1:]):
            piece = TileGrid(
                part.bitmap,
                pixel_shader=part.pixel_shader,
                width=right - left,
                tile_width=1,
                tile_height=part.tile_height,
                x=part.x + left,
                y=part.y,
            )
            for column in range(left, right):
                piece[column - left] = column
            self.body.insert(self.body.index(part), piece)
            pieces.append(piece)
        self.body.remove(part)
        return pieces
