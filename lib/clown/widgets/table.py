"""The stage during a game: the clowns, the podiums, and the spotlight."""

from displayio import TileGrid

from clown.graphics.motion import HOP_MS, WHOLE, animate, hop
from clown.runtime import heap, sound
from clown.runtime.waits import Rest
from clown.seats import CROWD
from clown.stage.figure import NARROW, WIDE, Figure

TYPE_CHECKING = False
if TYPE_CHECKING:
    from clown.session import Session
    from clown.stage.stage import Stage

    from .gags import Gags
    from .spotlight import Spotlight


class Table:
    """`xs` has the middle of each seat's column, and `animals` the number of each seat's animal.

    Posters hang on the `wall` behind the clowns. They keep clear of those, and of `headroom`
    pixels more above the clown of the seat `on_turn`.
    """

    def __init__(self, stage: "Stage", session: "Session") -> None:
        play = session.play
        assert play
        self._session = session
        self.stage = stage
        self.play = play
        self.scene = scene = stage.scene
        seats = range(play.game.players)
        self.animals = [session.animal(seat) for seat in seats]
        self.is_crowded = len(seats) >= CROWD
        clowns = len(play.game.figures)
        self.column = scene.stage // clowns
        fits = scene.pack.width("blank_wide") <= self.column
        self.build = WIDE if fits and stage.allowance.wide_clowns else NARROW
        self.family = f"{play.anatomy.name}_{self.build}"
        self.clown_width = scene.pack.width("blank_" + self.build)
        # Where the columns are too narrow for the clowns, these overlap and stay on the stage.
        width = max(scene.stage // len(seats), scene.pack.width("blank_narrow"))
        pitch = min(width, (scene.stage - width) // max(len(seats) - 1, 1))
        self.xs = [pitch * seat + width // 2 for seat in seats]
        self.clown_xs = self.xs
        self.figures: list[Figure] = []
        self._spotlight: Spotlight | None = None
        if stage.allowance.decorations:
            from . import spotlight

            # A beam that is narrow, or stays in its place, has half as many pixels to draw.
            is_quick = self.build == NARROW or clowns == 1
            self._spotlight = spotlight.Spotlight(scene, "beam_" + self.build, is_quick)
        self.wall = scene.add_group()
        self.on_turn: int | None = None
        self.headroom = 0
        self.podiums = [
            scene.add("podium." + play.kinds[seat], x, scene.height, self.animals[seat])
            for seat, x in enumerate(self.xs)
        ]
        self._gags: Gags | None = None

    def load_gags(self) -> None:
        """Load the gags. That can wait for the first picture, but not for a heap full of clowns."""
        if self.stage.allowance.gags:
            from .gags import Gags

            self._gags = Gags(self.stage, self._session)

    async def perform(self, occasion: str, figure: Figure, lately: int = 0) -> bool:
        """Play a gag as `Gags.perform` does, if the gags are loaded."""
        return self._gags is not None and await self._gags.perform(occasion, figure, lately)

    def add_figures(self) -> None:
        """Show all the clowns at once."""
        self.add_empty_figures()
        for seat, figure in enumerate(self.figures):
            figure.dress(self.play.pictures(seat))

    async def bring_on_figures(self) -> None:
        """Let the clowns spring up one after another, which shows the stage sooner."""
        await Rest()
        self.load_gags()
        self.add_empty_figures()
        for seat in range(len(self.figures)):
            if self.play.game.figures[seat]:
                self.stage.sound.play(sound.SCALE[seat] + "-")
                await self.spring_up(seat)

    def next_picture(self, seat: int) -> int:
        """Return the picture of the part that a clown has in the game, but not yet on screen."""
        part = len(self.figures[seat].parts)
        return self.play.picture(seat, part, self.play.game.figures[seat][part])

    def add_part(self, picture: int, x: int, y: int) -> TileGrid:
        """Add a loose part, which a clown can put on later."""
        if self.stage.allowance.is_short:
            heap.tidy()  # Otherwise it would lie among garbage, and leave only small gaps.
        return self.scene.add(self.family, x, y, picture, self._parts)

    def figure_of(self, seat: int) -> int:
        """Return the number of the clown that a seat builds. Several seats may share one."""
        return seat % len(self.clown_xs)

    def top(self, seat: int) -> int:
        """Return the y down to which the room above a clown is empty."""
        return self.figures[seat].top

    def room(self, left: int, right: int) -> int:
        """Return the y down to which the stage is empty between two places."""
        room, half = self.scene.floor, self.clown_width // 2
        for seat, figure in enumerate(self.figures):
            if left - half < figure.x < right + half:
                room = min(room, self.top(seat) - (self.headroom if seat == self.on_turn else 0))
        return room

    def enliven(self, seats: list[int]) -> None:
        """Let these animals and their clowns stir while the next questions wait."""
        self.stage.life.clear()
        for seat in seats:
            self.stage.life.add_fidget(self.podiums[seat])
        if self.figures:
            for figure in sorted(set(map(self.figure_of, seats))):
                self.stage.life.add_clown(self.figures[figure])

    async def light_up(self, seat: int) -> None:
        """Turn the spotlight and the board's lights to a seat, and play its tune."""
        animal = self.animals[seat]
        self.stage.sound.play(sound.ANIMALS[animal])
        self.enliven([seat])
        self.stage.light(animal)
        hops = 1
        if self._spotlight and animal != self._spotlight.animal:
            self._spotlight.turn_to(animal, self.clown_xs[self.figure_of(seat)])
            hops = self._spotlight.hops
        await hop(self.scene, self.podiums[seat], hops)

    async def dim(self) -> None:
        """Put the spotlight out. Nothing else should move meanwhile."""
        if self._spotlight and self._spotlight.animal is not None:
            await self._spotlight.turn_to(None)

    def add_empty_figures(self) -> None:
        scene = self.scene
        self._parts = scene.add_group()  # Whatever is added later stays in front.
        self.figures = [
            Figure(scene, self.play.anatomy, x, scene.floor, self._parts, self.build)
            for x in self.clown_xs
        ]

    async def spring_up(self, seat: int) -> None:
        """Let an empty figure grow into its clown, while its animal hops."""
        figure, pictures = self.figures[seat], self.play.pictures(seat)

        def grow(progress: int) -> None:
            figure.dress(pictures[len(figure.parts) : progress * len(pictures) // WHOLE])

        hop(self.scene, self.podiums[seat])
        await animate(self.scene, HOP_MS, grow)
