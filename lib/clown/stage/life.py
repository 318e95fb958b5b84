"""Small signs of life while a question waits. They are rare and brief, to leave the hint alone."""

from displayio import Group, TileGrid
from micropython import const

from clown.graphics.scene import Scene, place, show

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .figure import Figure

_PAUSE_MS = const(1600)
_ACT_MS = const(200)
_STAR_PLACES = const(5)
_TURNS = const(360)  # The count starts again here, so that it stays a small number.


class Life:
    """Plays one act at a time, in turn. With nobody on the stage, a star twinkles under the roof.

    An act is a sprite and a step across and down. With no step, the sprite shows and hides.
    """

    def __init__(self, scene: Scene) -> None:
        self._scene = scene
        self._star = scene.add("star", 0, 0, 0, scene.overlay)
        self._star.hidden = True
        self._lids = Group()
        scene.overlay.insert(0, self._lids)
        self._acts: list[tuple[TileGrid, int, int]] = []
        self._twinkle = (self._star, 0, 0)
        self._is_acting = False
        self._turn = self._ms = 0

    def clear(self) -> None:
        self.pause()
        self._acts = []
        while len(self._lids):
            self._lids.pop()

    def add_fidget(self, sprite: TileGrid) -> None:
        self._acts.append((sprite, 0, -2))

    def add_clown(self, figure: "Figure") -> None:
        """Let a clown tap its shoes, sway its top, and blink if it has a face."""
        scene, anatomy, family = self._scene, figure.anatomy, "lids_" + figure.family
        if len(figure.parts) > anatomy.face:
            face = figure.pictures[anatomy.face] % anatomy.pictures_of_a_part
            lids = scene.add(family, figure.x, 0, face, self._lids)
            lids.y = figure.parts[anatomy.face].y + scene.pack.top(family, face)
            lids.hidden = True
            self._acts.append((lids, 0, 0))
        if figure.parts:
            self._acts += [(figure.parts[0], 0, -1), (figure.parts[-1], 1, 0)]

    def advance(self, elapsed: int) -> bool:
        """Let time pass, and tell whether that changed the picture."""
        self._ms += elapsed
        if self._ms < (_ACT_MS if self._is_acting else _PAUSE_MS):
            return False
        self._begin_or_end_act()
        return True

    def pause(self) -> None:
        """Put everything back where the screen left it."""
        if self._is_acting:
            self._begin_or_end_act()
        self._ms = 0

    def _begin_or_end_act(self) -> None:
        self._is_acting, self._ms = not self._is_acting, 0
        if self._is_acting:
            self._turn = (self._turn + 1) % _TURNS
        sprite, dx, dy = self._acts[self._turn % len(self._acts)] if self._acts else self._twinkle
        if sprite is self._star and self._is_acting:
            spot = 1 + 2 * self._turn % _STAR_PLACES  # Every other place, so that it jumps about.
            place(sprite, self._scene.stage * spot // (_STAR_PLACES + 1), sprite.tile_height)
        if dx or dy:
            sprite.x += dx if self._is_acting else -dx
            sprite.y += dy if self._is_acting else -dy
        else:
            show(sprite, self._is_acting)
