"""The clown on the title: one from the gallery if it fits under the roof, or else a stranger."""

from ..anatomy import DICE
from ..graphics.tween import WHOLE
from ..stage.figure import Figure

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..session import Session
    from ..stage.stage import Stage


class Visitor:
    def __init__(self, stage: "Stage", session: "Session") -> None:
        scene, gallery, die = stage.scene, session.gallery, session.new_die()
        self._life, room = stage.life, stage.prompts.top - 1
        if gallery:
            anatomy, self._pictures = gallery.clown(die.below(len(gallery)))
            self._figure = Figure(scene, anatomy, scene.panel, room)
            if self._figure.height_of(self._pictures) <= room:
                return
        most = scene.pack.number("visitor_pips")
        self._figure = Figure(scene, DICE, scene.panel, room)
        self._pictures = bytes(
            DICE.picture(part, 1 + die.below(most)) for part in range(DICE.parts)
        )

    def grow(self, progress: int) -> None:
        """Put on the parts that are due by now. Once it is whole, it comes to life."""
        figure = self._figure
        figure.dress(self._pictures[len(figure.parts) : progress * len(self._pictures) // WHOLE])
        if progress == WHOLE:
            self._life.add_clown(figure)
