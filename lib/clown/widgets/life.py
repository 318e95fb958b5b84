"""Small signs of life while a question waits. They are rare and brief, to leave the hint alone."""

from displayio import Group, TileGrid

from ..graphics.scene import Scene, place, show
from .figure import Figure

_EVERY_MS = 1800
_LASTS_MS = 200


class Life:
    """One act at a time, in turn. With nobody on the stage, a star twinkles under the roof."""

    def __init__(self, scene: Scene) -> None:
        self._scene = scene
        self._star = scene.add("star", 0, 0, 0, scene.overlay)
        self._star.hidden = True
        self._lids = Group()
        scene.overlay.insert(0, self._lids)
        self._acts: list[tuple[TileGrid, int, int]] = []  # with no distance, it shows and hides
        self._twinkle = (self._star, 0, 0)
        self._acting = False
        self._turn = self._ms = 0

    def clear(self) -> None:
        self.pause()
        self._acts = []
        while len(self._lids):
            self._lids.pop()

    def add_fidget(self, sprite: TileGrid) -> None:
        self._acts.append((sprite, 0, -2))

    def add_clown(self, figure: Figure) -> None:
        """It taps its shoes, sways its top, and blinks if it has a face."""
        if face := figure.face():
            scene, (sprite, picture) = self._scene, face
            lids = scene.add("lids_" + figure.family, figure.x, 0, picture, self._lids)
            lids.y = sprite.y + scene.pack.top("lids_" + figure.family, picture)
            lids.hidden = True
            self._acts.append((lids, 0, 0))
        if figure.parts:
            self._acts += [(figure.parts[0], 0, -1), (figure.parts[-1], 1, 0)]

    def advance(self, elapsed: int) -> bool:
        """True if that changed the picture."""
        self._ms += elapsed
        if self._ms < (_LASTS_MS if self._acting else _EVERY_MS - _LASTS_MS):
            return False
        self._flip()
        return True

    def pause(self) -> None:
        """Everything goes back to where the screen left it."""
        if self._acting:
            self._flip()
        self._ms = 0

    def _flip(self) -> None:
        self._acting, self._ms, scene = not self._acting, 0, self._scene
        if self._acting:
            self._turn = (self._turn + 1) % 360
        sprite, dx, dy = self._acts[self._turn % len(self._acts)] if self._acts else self._twinkle
        if sprite is self._star and self._acting:
            place(sprite, scene.stage * (1 + self._turn * 2 % 5) // 6, sprite.tile_height)
        if dx or dy:
            sprite.x += dx if self._acting else -dx
            sprite.y += dy if self._acting else -dy
        else:
            show(sprite, self._acting)
