"""The dressing room's parts on cards beside the clown, as some are too thin for a finger."""

from displayio import Group, TileGrid

from clown.anatomy import DICE
from clown.graphics.scene import show

TYPE_CHECKING = False
if TYPE_CHECKING:
    from clown.stage.stage import Stage
    from clown.stage.touch import Box


class Hangers:
    """From the shoes up, the cards hang to the left and the right in turn."""

    def __init__(self, stage: "Stage", clown_x: int, pictures: list[int]) -> None:
        self._stage, scene = stage, stage.scene
        self._group: Group = scene.add_group()
        self._group.hidden = not stage.controls.by_finger
        self._shown = list(pictures)
        self._cards: list[TileGrid] = []
        self._boxes: list[Box] = []
        half_clown = scene.pack.width("blank_wide") // 2
        width, height = clown_x - half_clown - scene.tile, 2 * scene.floor // (DICE.parts + 1)
        for part, picture in enumerate(pictures):
            left = clown_x + half_clown if part % 2 else scene.tile
            top = scene.floor - height - part * height // 2
            y = top + (height + scene.pack.height("thumb")) // 2
            self._cards.append(scene.add("thumb", left + width // 2, y, picture, self._group))
            self._boxes.append((left, top, width, height))

    def offer(self, pictures: list[int], answers: list[str]) -> None:
        """Show these parts while a finger is playing, and let a tap on each give its answer."""
        stage = self._stage
        show(self._group, stage.controls.by_finger)
        for part, picture in enumerate(pictures):
            if picture != self._shown[part]:
                self._shown[part] = picture
                stage.scene.repaint(self._cards[part], "thumb", picture)
            if stage.controls.by_finger:
                stage.prompts.offer(self._boxes[part], answers[part])
