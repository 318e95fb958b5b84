"""Shows a card or a part large for a moment, where there is room above the clowns."""

from displayio import TileGrid
from micropython import const

from clown.graphics.motion import next_frame
from clown.graphics.scene import foot, middle
from clown.runtime.waits import Rest

from .poster import LARGE, rows_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .card_table import CardTable

_PIXELS_A_FRAME = const(3000)


async def show_large(table: "CardTable", sprite: TileGrid, ms: int) -> None:
    """Enlarge a sprite for a while. It unrolls and rolls up again, with a strip in each frame."""
    scene, rows = table.scene, sprite.tile_height
    corner = _find_corner(table, sprite)
    if not corner:
        await Rest(ms)
        return
    large = scene.add_group(corner[0], corner[1], LARGE)
    whole = TileGrid(sprite.bitmap, pixel_shader=sprite.pixel_shader)
    strips = sprite.tile_width * rows * LARGE**2 // _PIXELS_A_FRAME + 1
    for strip in range(strips):
        large.append(rows_of(whole, rows * strip // strips, rows * (strip + 1) // strips))
        await next_frame(scene)
    sprite.hidden = True
    await Rest(ms)
    sprite.hidden = False
    while len(large):
        large.pop()
        await next_frame(scene)
    scene.remove(large)


def _find_corner(table: "CardTable", sprite: TileGrid) -> tuple[int, int] | None:
    """Return the top left corner of a free place for the large picture, near the sprite if any."""
    width, height = sprite.tile_width * LARGE, sprite.tile_height * LARGE
    rightmost = table.scene.stage - width
    nearest = min(max(middle(sprite) - width // 2, 0), rightmost)
    for left in (nearest, 0, rightmost):
        bottom = max(foot(sprite), height)
        for figure in table.figures:  # An outline may be covered, but no clown.
            if abs(2 * (figure.x - left) - width) < width + table.clown_width:
                bottom = min(bottom, figure.top)
        if bottom >= height:
            return left, bottom - height
    return None
