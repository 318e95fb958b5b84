"""Shows a card or a part twice as large for a moment, where there is room above the clowns."""

from displayio import TileGrid
from micropython import const

from ..graphics.scene import foot, middle
from ..runtime.waits import Rest

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .card_table import CardTable

_SCALE = const(2)


async def show_large(table: "CardTable", sprite: TileGrid, ms: int) -> None:
    """Enlarge a sprite as near to its place as the clowns allow, or else show it as it is."""
    scene = table.scene
    width, height = sprite.tile_width * _SCALE, sprite.tile_height * _SCALE
    nearest = min(max(middle(sprite) - width // 2, 0), scene.stage - width)
    for left in (nearest, 0, scene.stage - width):
        bottom = min(_room_above_clowns(table, left, width), max(foot(sprite), height))
        if bottom >= height:
            large = scene.add_group(left, bottom - height, _SCALE)
            large.append(TileGrid(sprite.bitmap, pixel_shader=sprite.pixel_shader))
            sprite.hidden = True
            await Rest(ms)
            scene.remove(large)
            sprite.hidden = False
            return
    await Rest(ms)


def _room_above_clowns(table: "CardTable", left: int, width: int) -> int:
    """Return how far down a strip of the stage is free. An outline may be covered."""
    room, reach = table.scene.floor, table.clown_width // 2
    for figure in table.figures:
        if left - reach < figure.x < left + width + reach:
            room = min(room, figure.top)
    return room
