"""The album: a sticker for each gag that has been seen, and an outline for each still to find."""

import struct

from micropython import const

from clown.anatomy import DICE
from clown.graphics.motion import wobble
from clown.graphics.scene import foot, middle, place, show
from clown.runtime import sound
from clown.runtime.waits import Rest
from clown.stage.figure import Figure
from clown.widgets.chooser import MOVED, Chooser
from clown.widgets.gags import Gags

TYPE_CHECKING = False
if TYPE_CHECKING:
    from clown.session import Session
    from clown.stage.stage import Stage

# A gag's row in the pack has its start, its number, and the count and pictures of a clown for it.
_ROW = const("<hBB8s")
_ROW_SIZE = const(12)
_MOST_COLUMNS = const(4)  # A board without arrows goes through a whole page to reach the next.
_BOW_MS = const(400)


async def run(stage: "Stage", session: "Session") -> str:
    album = Album(stage, session)
    newest = album.newest_sticker()
    first, chosen = newest - newest % album.on_a_page, f"sticker {newest}"
    while True:
        chosen = await album.browse(first, chosen)
        if chosen == "back":
            return "gallery"
        stage.clear()
        if chosen == "next":
            first = first + album.on_a_page if first + album.on_a_page < album.size else 0
        else:
            await album.play(_place_of(chosen))
            stage.clear()


def _place_of(sticker: str) -> int:
    return int(sticker.split()[1])


class Album:
    """A sticker's place is that of its gag in this pack. Only a gag's number lasts."""

    def __init__(self, stage: "Stage", session: "Session") -> None:
        self._stage, self._session, scene = stage, session, stage.scene
        pack = scene.pack
        self.size = pack.read(pack.number("album"), 1)[0]
        self._table = pack.read(pack.number("album") + 1, self.size * _ROW_SIZE)
        self._numbers = [self._row(sticker)[1] for sticker in range(self.size)]
        self._top = pack.height("bunting")
        self._columns = min(scene.stage // pack.width("mount"), _MOST_COLUMNS)
        self._rows = (scene.floor - self._top) // pack.height("mount")
        self.on_a_page = self._columns * self._rows

    def newest_sticker(self) -> int:
        """Return the sticker that was found last, or the first of all if there is none."""
        for number in reversed(self._session.positions["album"]):
            if number in self._numbers:
                return self._numbers.index(number)
        return 0

    async def browse(self, first: int, chosen: str) -> str:
        """Show the page that begins with a sticker. Return "back", "next" or a found sticker."""
        scene = self._stage.scene
        mount = scene.add("mount", 0, 0)
        chooser = self._lay_out(first)
        chooser.choose(chosen)
        self._stage.prompts.may_point = False  # The hand would cover a sticker.
        while True:
            sticker, is_sticker = chooser.sprites[chooser.chosen], "sticker" in chooser.chosen
            show(mount, is_sticker)
            y = foot(sticker) + (mount.tile_height - sticker.tile_height) // 2
            place(mount, middle(sticker), y)
            choice = await chooser.ask("go")
            if choice == MOVED:
                continue
            if choice in ("back", "next") or self._is_found(_place_of(choice)):
                chooser.let_go()
                return choice
            self._stage.sound.play(sound.WONDER)
            await wobble(scene, chooser.sprites[choice], 1)

    async def play(self, sticker: int) -> None:
        """Play a sticker's gag again, on a clown that suits it."""
        scene = self._stage.scene
        start, _, parts, pictures = self._row(sticker)
        figure = Figure(scene, DICE, scene.stage // 2, scene.floor)
        figure.dress(pictures[:parts])
        await Rest()
        await Gags(self._stage, self._session).play(start, figure)
        await Rest(_BOW_MS)

    def _lay_out(self, first: int) -> Chooser:
        """Fill a page with stickers, column by column."""
        scene, chooser = self._stage.scene, Chooser(self._stage, is_grid=True)
        chooser.add_panel(["next", "back"] if self.size > self.on_a_page else ["back"])
        end = min(first + self.on_a_page, self.size)
        for column, top in enumerate(range(first, end, self._rows)):
            x = scene.stage * (2 * column + 1) // (2 * self._columns)
            names = []
            for row, sticker in enumerate(range(top, min(top + self._rows, end))):
                family = "sticker" if self._is_found(sticker) else "gap"
                y = self._top + (scene.floor - self._top) * (2 * row + 1) // (2 * self._rows)
                y += scene.pack.height(family, sticker) // 2
                names.append(f"sticker {sticker}")
                chooser.sprites[names[-1]] = scene.add(family, x, y, sticker)
            chooser.add_column(names)
        return chooser

    def _is_found(self, sticker: int) -> bool:
        return bytes([self._numbers[sticker]]) in self._session.positions["album"]

    def _row(self, sticker: int) -> tuple[int, int, int, bytes]:
        return struct.unpack_from(_ROW, self._table, sticker * _ROW_SIZE)
