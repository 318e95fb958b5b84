"""The gallery: each owner's newest clown, with how many she has. A press opens her shelf."""

from micropython import const

from clown.backstage.gallery import Gallery
from clown.backstage.players import ANIMALS
from clown.runtime.waits import Rest
from clown.widgets.chooser import Chooser
from clown.widgets.exhibit import add_clown, add_podium, beam_of
from clown.widgets.spotlight import Spotlight
from clown.widgets.text import LETTER_WIDTH, Text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from clown.session import Session
    from clown.stage.stage import Stage

_ABREAST = const(3)
_SHELF_NAMES = ["nobody", "dressed", "together"] + list(ANIMALS)


async def run(stage: "Stage", session: "Session") -> str:
    gallery = Gallery(session.entries)
    shelves = _shelves_newest_first(gallery)
    # With too many for one page, an arrow takes the last place.
    on_a_page = _ABREAST if len(shelves) <= _ABREAST else _ABREAST - 1
    first, chosen = 0, "album"
    if shelves and session.bookmark is not None:
        shelf = gallery.shelf_of(session.bookmark)
        first, chosen = shelves.index(shelf) // on_a_page * on_a_page, _SHELF_NAMES[shelf]
    while True:
        page = Page(stage, gallery, shelves[first : first + on_a_page], len(shelves) > on_a_page)
        chosen = await page.browse(chosen)
        if chosen != "next":
            return _leave(session, gallery, chosen)
        first = first + on_a_page if first + on_a_page < len(shelves) else 0
        stage.clear()


def _shelves_newest_first(gallery: Gallery) -> list[int]:
    shelves = []
    for shelf in map(gallery.shelf_of, range(len(gallery))):
        if shelf not in shelves:
            shelves.append(shelf)
    return shelves


def _leave(session: "Session", gallery: Gallery, chosen: str) -> str:
    """Move the bookmark to what was chosen, and name the next screen."""
    if chosen in _SHELF_NAMES:
        shelf = _SHELF_NAMES.index(chosen)
        if session.bookmark is None or gallery.shelf_of(session.bookmark) != shelf:
            session.bookmark = gallery.on_shelf(shelf)[0]
        return "shelf"
    session.bookmark = None
    return "album" if chosen == "album" else "title"


class Page:
    def __init__(
        self, stage: "Stage", gallery: Gallery, shelves: list[int], has_arrow: bool
    ) -> None:
        self._stage, self._gallery, scene = stage, gallery, stage.scene
        self._spotlight = Spotlight(scene, "beam_wide")
        self._chooser = chooser = Chooser(stage)
        self._places: dict[str, int] = {}  # The x of each shelf's clown.
        chooser.add_panel(["album", "leave"])
        if has_arrow:
            x = scene.stage - scene.stage // (2 * _ABREAST)
            chooser.add_tile("next", x, (stage.prompts.top + scene.tile) // 2)
        columns = _ABREAST if has_arrow else len(shelves)
        for column, shelf in enumerate(shelves):
            self._add_shelf(shelf, scene.stage * (2 * column + 1) // (2 * columns), columns == 1)
        if has_arrow:
            chooser.add_column(["next"])
        if not shelves:
            scene.add("tile.empty", scene.stage // 2, scene.floor + scene.tile // 4)

    async def browse(self, chosen: str) -> str:
        """Start at a choice, and return the one that the child presses."""
        chooser = self._chooser
        chooser.choose(chosen)
        await Rest()
        while True:
            x = self._places.get(chooser.chosen)
            beam = None if x is None else beam_of(_SHELF_NAMES.index(chooser.chosen))
            self._spotlight.turn_to(beam, x or 0)
            choice = await chooser.ask("go")
            if choice in (chooser.chosen, "back"):
                chooser.let_go()
                return choice

    def _add_shelf(self, shelf: int, x: int, is_alone: bool) -> None:
        """Show a shelf's newest clown. Alone on the stage, it has two more beside it."""
        scene, name = self._stage.scene, _SHELF_NAMES[shelf]
        numbers, pitch = self._gallery.on_shelf(shelf), scene.stage // _ABREAST
        targets = self._chooser.targets[name] = []
        for number, offset in zip(numbers, (0, -pitch, pitch) if is_alone else (0,)):
            figure = add_clown(scene, self._gallery, number, x + offset, scene.sprites)
            self._stage.life.add_clown(figure)
            targets += figure.parts
        count_width = 2 * LETTER_WIDTH * scene.text_scale
        podium = add_podium(scene, shelf, x - count_width // 2, scene.sprites)
        count_x = podium.x + podium.tile_width + count_width // 2
        foot, paper = scene.pack.number("caption_foot"), scene.pack.number("paper")
        Text(scene, count_x, foot, paper=paper).show(str(len(numbers)))
        targets.append(podium)
        self._chooser.add_column([name])
        self._places[name] = x
