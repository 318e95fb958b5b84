"""The kept clowns, three at a time. Each does a trick, and can be made a favourite."""

from ..graphics.scene import show
from ..runtime import sound
from ..runtime.controls import PAUSE
from ..runtime.dimmer import DIM_MS
from ..runtime.waits import Rest
from ..session import Session
from ..stage.figure import Figure
from ..stage.stage import Stage
from ..widgets.cursor import Cursor
from ..widgets.gags import Gags
from ..widgets.spotlight import Spotlight

_ABREAST = 3


async def run(stage: Stage, session: Session) -> str:
    return await browse(stage, session, for_parents=False)


async def browse(stage: Stage, session: Session, for_parents: bool) -> str:
    first, stop = 0, 0
    while True:
        stage.clear()
        page = Page(stage, session, first, for_parents)
        step = await page.browse(stop)
        if not step:
            return "title"
        pages = max(-(-len(session.gallery) // _ABREAST), 1)
        first, stop = (first + step * _ABREAST) % (pages * _ABREAST), min(step, 0)


class Page:
    """Its stops are its clowns, and then the tent that leads home."""

    def __init__(self, stage: Stage, session: Session, first: int, for_parents: bool) -> None:
        gallery, self._for_parents = session.gallery, for_parents
        self._gags = Gags(stage, session.new_die())
        self._stage, self._gallery, self._first = stage, gallery, first
        scene, count = stage.scene, min(_ABREAST, len(gallery) - first)
        self._spotlight = Spotlight(scene, "beam_wide")
        self._figures, self._hearts = [], []
        for place in range(count):
            anatomy, pictures, _ = gallery.clown(first + place)
            x = scene.stage * (2 * place + 1) // (2 * count)
            self._figures.append(Figure(scene, anatomy, x, scene.floor))
            for picture in pictures:
                self._figures[-1].add(picture)
            self._hearts.append(scene.add("icon.heart", x, scene.height))
            show(self._hearts[-1], gallery.is_favourite(first + place))
        self._home = scene.add("tile.leave", scene.panel, scene.tile + 2)
        self._cursor = Cursor(scene)
        # How to give a heart: UP, or else a long hold.
        self._hint = scene.add_group(scene.panel, stage.prompts.top - 1)
        button = stage.prompts.button_picture("UP") if stage.controls.has_arrows else "icon.hold"
        scene.add(button, -scene.icon // 2, 0, 0, self._hint)
        scene.add("icon.heart", scene.icon // 2, 0, 0, self._hint)

    async def browse(self, stop: int) -> int:
        """Returns the step to another page, or 0 to leave."""
        stage, home = self._stage, len(self._figures)
        stop %= home + 1
        await Rest()
        while True:
            self._point_at(stop if stop < home else None)
            action = await stage.prompts.browse(
                "clap" if stop < home else "go", patience_ms=DIM_MS if self._for_parents else 0
            )
            if action in ("", "B") or (action == "A" and stop == home):
                return 0
            if action in ("LEFT", "RIGHT"):
                stage.sound.play(sound.TICK)
                stop += 1 if action == "RIGHT" else -1
                if not 0 <= stop <= home:
                    return 1 if stop > home else -1
            elif action == "A":
                await self._gags.perform("trick", self._figures[stop])
            elif action in ("UP", PAUSE) and stop < home and stage.controls.pressed != "START":
                self._change_heart(stop)

    def _change_heart(self, place: int) -> None:
        gallery, number = self._gallery, self._first + place
        if self._for_parents and gallery.is_favourite(number):
            gallery.take_heart(number)
        else:
            gallery.give_heart(number)
        show(self._hearts[place], gallery.is_favourite(number))

    def _point_at(self, place: int | None) -> None:
        self._cursor.point_at(self._home if place is None else None)
        show(self._hint, place is not None)
        if place != self._spotlight.seat:
            self._stage.life.clear()
            self._spotlight.turn_to(place, 0 if place is None else self._figures[place].x)
            for figure in self._figures:
                self._stage.life.add_clown(figure)
