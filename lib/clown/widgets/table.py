"""The stage during a game: every clown, every podium, and the spotlight."""

from displayio import TileGrid

from ..graphics.motion import hop
from ..play import Play
from ..runtime.sound import ANIMALS
from .figure import Figure, part_family, part_picture
from .spotlight import SWEEP_HOPS, Spotlight
from .stage import Stage


class Table:
    def __init__(self, stage: Stage, play: Play) -> None:
        self.stage = stage
        self.play = play
        self.scene = scene = stage.scene
        seats = range(play.game.players)
        self.column = scene.stage // len(seats)
        self.build = "_wide" if scene.pack.width("blank_wide") <= self.column else "_narrow"
        self.xs = [self.column * seat + self.column // 2 for seat in seats]
        self.family = part_family(play.game) + self.build
        self._spotlight = Spotlight(scene, "beam" + self.build)
        self.podiums = [
            scene.add("podium." + play.kinds[seat], x, scene.height, seat)
            for seat, x in enumerate(self.xs)
        ]

    def add_figures(self) -> None:
        scene = self.scene
        self._parts = scene.add_group()  # so that what is added later stays in front
        self.figures = [Figure(scene, self.family, x, scene.floor) for x in self.xs]
        for seat, values in enumerate(self.play.game.figures):
            for _ in values:
                self.figures[seat].put_on(self.add_next_part(seat, 0, 0))

    def add_next_part(self, seat: int, x: int, y: int) -> TileGrid:
        """What the game has given a clown, and the screen not yet."""
        game, part = self.play.game, len(self.figures[seat].parts)
        picture = part_picture(game, part, game.figures[seat][part])
        return self.scene.add(self.family, x, y, picture, self._parts)

    async def call_on(self, seat: int) -> None:
        """Hand over to a seat, with its colour, its animal and its tune."""
        self.stage.sound.play(ANIMALS[seat])
        if seat == self._spotlight.seat:
            await hop(self.scene, self.podiums[seat])
        else:
            self.stage.light(seat)
            self._spotlight.turn_to(seat, self.xs[seat])
            await hop(self.scene, self.podiums[seat], SWEEP_HOPS)

    def dim(self) -> None:
        if self._spotlight.seat is not None:
            self._spotlight.turn_to(None)
