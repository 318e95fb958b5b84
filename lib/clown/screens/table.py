"""The stage during a game: every clown, every podium, and the spotlight."""

from displayio import TileGrid

from ..pictures import SEAT_COLOURS, animal_picture
from ..play import Play
from ..scene import place
from ..sound import ANIMALS
from ..toy import Toy
from .figure import Figure, part_family, part_picture
from .motion import hop


class Table:
    def __init__(self, toy: Toy, play: Play) -> None:
        self.toy = toy
        self.play = play
        self.scene = scene = toy.set_stage()
        seats = range(play.game.players)
        self.column = scene.stage // len(seats)
        self.build = "_wide" if scene.art.size("beam_wide")[0] <= self.column else "_narrow"
        self.xs = [self.column * seat + self.column // 2 for seat in seats]
        self.family = part_family(play.game) + self.build
        self._beam = scene.add("beam" + self.build, 0, 0, scene.floor)
        self._beam.hidden = True
        self._lit: int | None = None
        self.podiums = [
            scene.add("podium", animal_picture(seat, play.kinds[seat]), x, scene.height)
            for seat, x in enumerate(self.xs)
        ]
        toy.pausable = True

    def add_figures(self) -> None:
        scene = self.scene
        self.parts = scene.add_group()  # one list of all sprites would need a large piece of heap
        self.figures = [Figure(scene, self.family, x, scene.floor, []) for x in self.xs]
        for seat, values in enumerate(self.play.game.figures):
            self.toy.tidy()
            for _ in values:
                self.figures[seat].put_on(self.add_next_part(seat))

    def add_next_part(self, seat: int, x: int = 0, y: int = 0) -> TileGrid:
        """What the game has given a clown, and the screen not yet. Like parts share pixels."""
        game, part = self.play.game, len(self.figures[seat].parts)
        value = game.figures[seat][part]
        for values, figure in zip(game.figures, self.figures):
            if len(figure.parts) > part and values[part] == value:
                return self.scene.add_copy(figure.parts[part], x, y, self.parts)
        return self.scene.add(self.family, part_picture(game, part, value), x, y, self.parts)

    def call_on(self, seat: int) -> None:
        """Hand over to a seat, with its colour, its animal and its tune."""
        if seat != self._lit:
            self.dim()
            self._lit = seat
            place(self._beam, self.xs[seat], self.scene.floor)
            self._beam.pixel_shader = self.scene.art.palette("beam" + self.build, seat)
            self._beam.hidden = False
            self.toy.power.light(SEAT_COLOURS[seat])
        self.toy.sound.play(ANIMALS[seat])
        hop(self.toy, self.podiums[seat])

    def dim(self) -> None:
        """In a frame of its own: two beams are too much for the display's bus."""
        self._lit = None
        self._beam.hidden = True
        self.toy.wait(1)
