"""The stage during a game: every clown, every podium, and the spotlight."""

from displayio import TileGrid

from ..graphics.motion import hop
from ..runtime import heap
from ..runtime.sound import ANIMALS
from ..session import Session
from ..stage.figure import NARROW, WIDE, Figure
from ..stage.stage import Stage
from .gags import Gags
from .spotlight import SWEEP_HOPS, Spotlight


class Table:
    def __init__(self, stage: Stage, session: Session) -> None:
        play = session.play
        assert play
        self.gags = Gags(stage, session.new_die())
        self.stage = stage
        self.play = play
        self.scene = scene = stage.scene
        seats = range(play.game.players)
        self.column = scene.stage // len(seats)
        fits = scene.pack.width("blank_wide") <= self.column
        self.build = WIDE if fits and heap.has_room_for_wide_clowns(len(seats)) else NARROW
        # Where the columns are too narrow for the clowns, these overlap and stay on the stage.
        room = max(self.column, scene.pack.width("blank_narrow"))
        pitch = min(self.column, (scene.stage - room) // max(len(seats) - 1, 1))
        self.xs = [pitch * seat + room // 2 for seat in seats]
        self.family = f"{play.anatomy.name}_{self.build}"
        self.figures: list[Figure] = []
        self._spotlight = Spotlight(scene, "beam_" + self.build)
        self.podiums = [
            scene.add("podium." + play.kinds[seat], x, scene.height, seat)
            for seat, x in enumerate(self.xs)
        ]

    def add_figures(self) -> None:
        scene = self.scene
        self._parts = scene.add_group()  # so that what is added later stays in front
        self.figures = [
            Figure(scene, self.play.anatomy, x, scene.floor, self._parts, self.build)
            for x in self.xs
        ]
        for seat, figure in enumerate(self.figures):
            figure.dress(self.play.pictures(seat))

    def next_picture(self, seat: int) -> int:
        """Of the part that the game has given a clown, and the screen not yet."""
        part = len(self.figures[seat].parts)
        return self.play.picture(seat, part, self.play.game.figures[seat][part])

    def add_part(self, picture: int, x: int, y: int) -> TileGrid:
        return self.scene.add(self.family, x, y, picture, self._parts)

    def enliven(self, seats: list[int]) -> None:
        """These animals and their clowns stir while the next questions wait."""
        self.stage.life.clear()
        for seat in seats:
            self.stage.life.add_fidget(self.podiums[seat])
            if self.figures:
                self.stage.life.add_clown(self.figures[seat])

    async def call_on(self, seat: int) -> None:
        """Hand over to a seat, with its colour, its animal and its tune."""
        self.stage.sound.play(ANIMALS[seat])
        self.enliven([seat])
        if seat == self._spotlight.seat:
            await hop(self.scene, self.podiums[seat])
        else:
            self.stage.light(seat)
            self._spotlight.turn_to(seat, self.xs[seat])
            await hop(self.scene, self.podiums[seat], SWEEP_HOPS)

    async def dim(self) -> None:
        """By itself: beside a flying card, it would be too much for a frame."""
        if self._spotlight.seat is not None:
            await self._spotlight.turn_to(None)
