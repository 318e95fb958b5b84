"""One owner's clowns, one at a time. Each can do a trick, get a heart or go into the ring."""

from clown.backstage.gallery import Gallery
from clown.graphics.motion import hop, wobble
from clown.runtime import sound
from clown.runtime.waits import Rest
from clown.widgets.chooser import Chooser
from clown.widgets.exhibit import add_clown, add_podium, beam_of
from clown.widgets.gags import Gags
from clown.widgets.spotlight import Spotlight
from clown.widgets.text import Text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from clown.session import Session
    from clown.stage.stage import Stage

_MEANINGS = {"clown": "clap", "heart": "heart"}  # These are icons. All other choices have "go".


async def run(stage: "Stage", session: "Session") -> str:
    gallery = Gallery(session.entries)
    number = session.bookmark or 0
    shelf = Shelf(stage, session, gallery, gallery.on_shelf(gallery.shelf_of(number)), number)
    shelf.add_choices(["heart", "circus"], "back")
    if session.performer == gallery.clown(number):
        shelf.chooser.choose("circus")  # It has just come back from there.
    session.performer = None
    await Rest()
    while True:
        choice = await shelf.ask()
        session.bookmark = shelf.number
        if choice == "back":
            return "gallery"
        if choice == "circus":
            session.performer, session.way_back = gallery.clown(shelf.number), "shelf"
            return "circus"
        if choice == "heart":
            await shelf.give_heart()


class Shelf:
    """Shows the clown `number` of the gallery, which is one of `numbers`."""

    def __init__(
        self, stage: "Stage", session: "Session", gallery: Gallery, numbers: list[int], number: int
    ) -> None:
        self._stage, self._session, self._gallery = stage, session, gallery
        self._numbers, scene = numbers, stage.scene
        self.number = number
        self.chooser = Chooser(stage)
        self._spotlight = Spotlight(scene, "beam_wide")
        self._x = (scene.tile + scene.stage) // 2
        self._exhibit = scene.add_group()
        x = (self._x - scene.pack.width("podium") // 2) // 2
        foot = scene.pack.number("caption_foot")
        self._count = Text(scene, x, foot, scene.pack.number("caption_ink"), longest=len("20/20"))

    def add_choices(self, at_the_side: list[str], way_out: str) -> None:
        """Add the tiles, and bring on the clown. The first tile at the side is the heart."""
        has_more = len(self._numbers) > 1
        self.chooser.add_side(at_the_side)
        self.chooser.add_column(["clown"])
        self.chooser.add_panel(["next", way_out] if has_more else [way_out])
        self.chooser.choose("next" if has_more else "heart")
        self._show_clown()

    async def ask(self, patience_ms: int = 0) -> str:
        """Return the child's choice. The next clown has come on by then, or the trick is done."""
        chosen, spotlight = self.chooser.chosen, self._spotlight
        beam = beam_of(self._gallery.shelf_of(self.number)) if chosen == "clown" else None
        if beam != spotlight.animal:
            spotlight.turn_to(beam, self._x)
        choice = await self.chooser.ask(_MEANINGS.get(chosen, "go"), patience_ms)
        if choice == "next":
            self._stage.sound.play(sound.CHOOSE)
            self.number = self._numbers[(self._numbers.index(self.number) + 1) % len(self._numbers)]
            self._stage.life.clear()
            self._stage.scene.erase(self._exhibit)
            self._figure.parts.clear()  # The next clown needs their heap.
            self._show_clown()
        elif choice == "clown":
            await Gags(self._stage, self._session).perform("trick", self._figure)
        return choice

    async def give_heart(self) -> None:
        """Fill the heart and let it hop. It only wobbles if the shelf has no room for it."""
        scene, heart = self._stage.scene, self.chooser.sprites["heart"]
        self._gallery.give_heart(self.number)
        self.show_heart()
        is_given = self._gallery.is_favourite(self.number)
        self._stage.sound.play(sound.COMFORT if is_given else sound.HONK)
        await (hop(scene, heart) if is_given else wobble(scene, heart, 1))

    def show_heart(self) -> None:
        picture = "tile.heart" if self._gallery.is_favourite(self.number) else "tile.no_heart"
        self._stage.scene.repaint(self.chooser.sprites["heart"], picture)

    def _show_clown(self) -> None:
        scene, gallery, number = self._stage.scene, self._gallery, self.number
        add_podium(scene, gallery.shelf_of(number), self._x, self._exhibit)
        self._figure = add_clown(scene, gallery, number, self._x, self._exhibit)
        self._stage.life.add_clown(self._figure)
        self.chooser.targets["clown"] = self._figure.parts
        self._count.show(f"{self._numbers.index(number) + 1}/{len(self._numbers)}")
        self.show_heart()
