"""The table of the card games: the piles, and above each clown the outline of its next part."""

from displayio import TileGrid
from micropython import const

from clown.anatomy import CARDS
from clown.graphics.motion import animate, glide, wobble
from clown.graphics.scene import middle, place, show
from clown.runtime import sound
from clown.runtime.waits import Rest
from clown.session import Session
from clown.stage.stage import Stage
from engine.cards import CardGame, part_of, size_of

from .card import Card
from .table import Table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .pile import OnePile
    from .six_piles import SixPiles

_FLIGHT_MS = const(170)
_NEXT_FRAME_MS = const(1)
_GAP = const(2)  # A card hovers so many pixels above an outline.
_FEWEST_IN_A_FLICK = const(3)
_MOST_IN_A_FLICK = const(12)  # Drawing more would hold up a frame.
_FEW_SIZES = const(3)
_WOBBLES = const(2)
_LAST_LOOK_MS = const(660)


class CardTable(Table):
    def __init__(self, stage: Stage, session: Session) -> None:
        super().__init__(stage, session)
        assert isinstance(self.play.game, CardGame)
        self.game = self.play.game
        self.has_six_piles = self.game.name == "six-piles"
        # These pictures show a size in stars, which are larger in a game of up to three sizes.
        self.marks = ("size_of_3_" if self.game.sizes <= _FEW_SIZES else "size_of_5_") + self.build
        self.ceiling = 0  # Cards hover below this.
        self.watched = 0  # So many cards have been shown since a child was last asked.
        self.card_height = self.scene.pack.height("blank_" + self.build)
        self.headroom = self.card_height
        self.piles = self._add_piles() if stage.allowance.decorations else None
        if not self.is_crowded:  # A crowd has neither the time nor the heap for them.
            self.load_gags()
        self.add_figures()
        for part in range(CARDS.parts):
            self._share_pixels(part)
        self._outline_group = self.scene.add_group()
        self._outlines = [self._add_outline(seat) for seat in range(self.game.players)]

    def cards_in_a_flick(self) -> int:
        """Tell how many wrong cards go by as one. The longer a child has watched, the more."""
        return min(self.watched * _FEWEST_IN_A_FLICK, _MOST_IN_A_FLICK)

    def new_card(self) -> Card:
        return Card(self.scene, self.build, self.marks)

    def turn_up(self, card: Card, number: int, seat: int) -> None:
        """Show a card's face, in the costume that it has for this seat."""
        card.show_face(number, self.play.picture(seat, part_of(number), size_of(number)))

    def top(self, seat: int) -> int:
        """Return the y at which a clown ends, with its outline."""
        return self._outlines[seat].y

    def hovering(self, seat: int) -> int:
        """Return the y of a card's foot while it waits above a clown."""
        return max(self.top(seat) - _GAP, self.ceiling + self.card_height)

    async def deal(self, card: Card, seat: int, ms: int) -> None:
        """Fly a card from its pile to above a clown."""
        scene, sprite = self.scene, card.sprite
        if self.piles:
            self.piles.update(seat)
        place(sprite, scene.panel, self.piles.source() if self.piles else self.card_height)
        # The last card's last frame is still to be drawn, and this one must not show in it.
        animate(scene, _NEXT_FRAME_MS, lambda _: show(sprite, True))
        await glide(scene, sprite, self.xs[seat], self.hovering(seat), ms)

    async def discard(self, sprite: TileGrid, ms: int = _FLIGHT_MS) -> None:
        y = self.piles.sink() if self.piles else self.stage.prompts.top
        await glide(self.scene, sprite, self.scene.panel, y, ms)
        sprite.hidden = True

    def lift_off(self, card: Card) -> TileGrid:
        """Let a card vanish, and return its part, which stays where it was."""
        sprite = card.sprite
        part = self.add_part(card.picture, middle(sprite), 0)
        part.y = sprite.y + (sprite.tile_height - part.tile_height) // 2
        sprite.hidden = True
        return part

    async def land(self, part: TileGrid, seat: int) -> None:
        """Fly a part down onto a clown."""
        figure = self.figures[seat]
        await glide(self.scene, part, figure.x, figure.top, _FLIGHT_MS)
        self.put_on(part, seat)

    def put_on(self, part: TileGrid, seat: int) -> None:
        """Put a part in the place of a clown's outline, and outline the next one."""
        self.figures[seat].put_on(part, self.next_picture(seat))
        self._share_pixels(len(self.figures[seat].parts) - 1)
        self._outline_group.remove(self._outlines[seat])
        self._outlines[seat] = self._add_outline(seat)
        self.stage.sound.play(sound.FANFARE if self.game.complete(seat) else sound.GAIN)

    async def show_why_not(self, card: Card, seat: int) -> None:
        """Try on a part that is too large. It wobbles on the one below, and goes."""
        scene, figure, part = self.scene, self.figures[seat], self.lift_off(card)
        self.stage.sound.play(sound.WONDER)
        await glide(scene, part, figure.x, figure.top, _FLIGHT_MS)
        cross = scene.add("icon.no", figure.x, max(part.y, scene.icon))
        await wobble(scene, part, _WOBBLES)
        scene.remove(cross)
        await self.discard(part)
        self._parts.remove(part)

    async def finish(self) -> str:
        """Leave the clowns to be looked at, and name the next screen."""
        await Rest(_LAST_LOOK_MS)
        return "parade" if self.game.over else "totals"

    def _add_piles(self) -> "OnePile | SixPiles":
        if self.has_six_piles:
            from .six_piles import SixPiles

            return SixPiles(self.scene, self.game, self.stage.prompts.top)
        from .pile import OnePile

        return OnePile(self.scene, self.game, self.stage.prompts.top)

    def _share_pixels(self, part: int) -> None:
        """Let the clowns that wear the same picture as this part hold it in the heap only once."""
        wearers: dict[int, TileGrid] = {}
        for figure in self.figures:
            if part < len(figure.parts):
                sprite = figure.parts[part]
                first = wearers.setdefault(figure.pictures[part], sprite)
                if sprite.bitmap is not first.bitmap:
                    sprite.bitmap = first.bitmap

    def _add_outline(self, seat: int) -> TileGrid:
        """Outline the largest part that would fit. A finished clown gets a star instead."""
        scene, game, figure = self.scene, self.game, self.figures[seat]
        if game.complete(seat):
            y = max(figure.top, scene.pack.number("roof"))
            return scene.add("star", figure.x, y, 0, self._outline_group)
        picture = self.play.picture(seat, len(figure.parts), game.largest_fit(seat))
        name, shape = "outline_" + self.build, picture // CARDS.costumes
        return scene.add(name, figure.x, figure.top, shape, self._outline_group)
