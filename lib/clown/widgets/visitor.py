"""The clown on the title: one from the gallery if it fits under the roof, or else a stranger."""

from clown.anatomy import DICE
from clown.backstage.gallery import Gallery
from clown.graphics.motion import WHOLE
from clown.stage.figure import Figure, stack_height

TYPE_CHECKING = False
if TYPE_CHECKING:
    from clown.session import Session
    from clown.stage.stage import Stage


class Visitor:
    def __init__(self, stage: "Stage", session: "Session") -> None:
        scene, gallery, die = stage.scene, Gallery(session.entries), session.new_die()
        self._life, room = stage.life, stage.prompts.top - 1
        if gallery:
            anatomy, self._pictures, self._paint = gallery.clown(die.below(len(gallery)))
            self._figure = Figure(scene, anatomy, scene.panel, room)
            if stack_height(scene, self._figure.family, self._pictures) <= room:
                return
        most = scene.pack.number("visitor_pips")
        self._figure = Figure(scene, DICE, scene.panel, room)
        self._pictures = [DICE.picture(part, 1 + die.below(most)) for part in range(DICE.parts)]
        self._paint = b""

    def grow(self, progress: int) -> None:
        """Put on the parts that are due by now. Once it is whole, it comes to life."""
        figure = self._figure
        due = progress * len(self._pictures) // WHOLE
        figure.dress(self._pictures[len(figure.parts) : due], self._paint)
        if progress == WHOLE:
            self._life.add_clown(figure)
