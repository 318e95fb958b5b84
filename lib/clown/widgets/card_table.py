"""The table of the card game and its speed variant: a pile, the discards, and outlines."""

from displayio import TileGrid

from engine.cards import CardGame, part_of, size_of

from ..anatomy import CARDS
from ..graphics.motion import animate, glide, hop, wobble
from ..graphics.scene import foot, middle, place, show
from ..runtime import sound
from ..runtime.waits import Rest
from ..session import Session
from ..stage.stage import Stage
from .pile import LAYERS, Pile
from .table import Table

try:
    from bitmaptools import blit
except ImportError:  # the smallest firmware builds leave it out
    from ..graphics.slow_blit import blit  # type: ignore[assignment]

_LANDING_MS = 190
_EARLY_PARTS = 3
_DRESSED = 4  # parts, up to the arms


class CardTable(Table):
    """`hands` tells how many cards can be in the air at once."""

    def __init__(self, stage: Stage, session: Session, hands: int) -> None:
        super().__init__(stage, session)
        play = self.play
        assert isinstance(play.game, CardGame)
        scene = self.scene
        self.game = play.game
        self.headroom = scene.pack.height("blank_" + self.build)  # Posters leave a card free.
        self.ceiling = 0  # cards hover below this
        self._deck_size = sum(self.game.deck())
        self._jokes = 2
        self._lessons: list[tuple[int, int, bool]] = []
        self._pile = Pile(scene, "pile", stage.prompts.top // 2 - 1)
        self._discards = Pile(scene, "pile.discards", stage.prompts.top - 2)
        self._pile.show(self._layers(sum(self.game.pile)))
        self._discards.show(self._layers(self._deck_size - sum(self.game.pile)))
        self.add_figures()
        self._hints = scene.add_group()
        self.outlines = [self._add_outline(seat) for seat in range(self.game.players)]
        self.cards = [scene.add("blank_" + self.build, 0, 0) for _ in range(hands)]
        for card in self.cards:
            card.hidden = True

    async def deal(self, card: int, seat: int, ms: int) -> TileGrid:
        """Fly a card from the pile to above a clown."""
        sprite, pack = self.cards[seat % len(self.cards)], self.scene.pack
        # One opaque sprite flies twice as smoothly as a part that lies on a card.
        picture = self._picture(card, seat)
        part = pack.bitmap(self.family, picture)
        sprite.pixel_shader = pack.palette(self.family, picture)
        pack.paint(sprite.bitmap, "blank_" + self.build)  # type: ignore[arg-type]
        left, top = (sprite.tile_width - part.width) // 2, (sprite.tile_height - part.height) // 2
        blit(sprite.bitmap, part, left, top, skip_source_index=0)  # type: ignore[arg-type]
        place(sprite, self.scene.panel, foot(self._pile.top))
        animate(self.scene, 1, lambda _: show(sprite, True))  # not in the last card's last frame
        y = max(self.top(seat) - 2, self.ceiling + sprite.tile_height)
        await glide(self.scene, sprite, self.xs[seat], y, ms)
        self._pile.show(self._layers(sum(self.game.pile)))
        return sprite

    def is_lesson(self, card: int, seat: int) -> bool:
        """Whether to ask about a card that does not fit: a few of each kind, for every part."""
        part = len(self.game.figures[seat])
        too_large = part_of(card) == part
        lesson = (seat, part, too_large)
        wanted = 1 if too_large or part >= _EARLY_PARTS else 2
        if not self.play.is_person(seat) or self._lessons.count(lesson) >= wanted:
            return False
        self._lessons = [old for old in self._lessons if old[0] != seat or old[1] == part] + [
            lesson
        ]
        return True

    def top(self, seat: int) -> int:
        """Of the clown, with its outline."""
        outline = self.outlines[seat]
        return outline.y if outline else self.figures[seat].top

    async def discard(self, sprite: TileGrid, ms: int) -> None:
        await glide(self.scene, sprite, self.scene.panel, foot(self._discards.top), ms)
        sprite.hidden = True
        self._discards.show(self._layers(self._deck_size - sum(self.game.pile)))

    async def settle(self, sprite: TileGrid, seat: int, placed: bool) -> None:
        """Show the answer to a card that fits."""
        if not placed:
            self.stage.sound.play(sound.DISCARD)
            await self.discard(sprite, _LANDING_MS)
            return
        figure, outline = self.figures[seat], self.outlines[seat]
        picture = self.next_picture(seat)
        part = self._lift_off(sprite, picture)
        if outline:
            self._hints.remove(outline)
        await glide(self.scene, part, figure.x, figure.top, _LANDING_MS)
        figure.put_on(part, picture)
        self.outlines[seat] = self._add_outline(seat)
        self.stage.sound.play(sound.GAIN if self.outlines[seat] else sound.FANFARE)
        if not self.outlines[seat]:
            await Rest(400)
            await self.gags.perform("last_part", figure, lately=3)
        elif len(figure.parts) == _DRESSED and self.game.players <= 3:  # more would wait too long
            await Rest()
            await self.gags.perform("costume", figure, lately=4)

    async def joke_if_too_large(self, card: int, seat: int) -> None:
        """Twice in a round, of the dozens that are."""
        if self._jokes and part_of(card) == len(self.figures[seat].parts) > 4 - 2 * self._jokes:
            self._jokes -= 1
            await self.gags.perform("too_large", self.figures[seat], lately=1)

    async def praise(self, sprite: TileGrid, seat: int) -> None:
        """For seeing that a card does not fit."""
        self.stage.sound.play(sound.GAIN)
        await self.discard(sprite, _LANDING_MS)
        await hop(self.scene, self.podiums[seat])

    async def show_why_not(self, sprite: TileGrid, card: int, seat: int) -> None:
        """Too large: it wobbles on the part below. The wrong part: it waits beside the outline."""
        scene, figure, outline = self.scene, self.figures[seat], self.outlines[seat]
        assert outline
        self.stage.sound.play(sound.WONDER)
        x, too_large = figure.x, part_of(card) == len(figure.parts)
        if too_large:
            sprite = self._lift_off(sprite, self._picture(card, seat))
        else:
            x += sprite.tile_width * (1 if x < scene.stage // 2 else -1)
        await glide(scene, sprite, x, figure.top, 200)
        cross = scene.add("icon.no", x, max(sprite.y, scene.icon))
        await (wobble(scene, sprite, 3) if too_large else hop(scene, outline, 4))
        scene.remove(cross)
        await self.discard(sprite, 200)
        if too_large:
            self._parts.remove(sprite)

    async def finish(self) -> str:
        """Names the next screen."""
        await Rest(660)
        return "parade" if self.game.over else "totals"

    def _picture(self, card: int, seat: int) -> int:
        return self.play.picture(seat, part_of(card), size_of(card))

    def _lift_off(self, card: TileGrid, picture: int) -> TileGrid:
        """The card vanishes, and leaves its part where it was."""
        part = self.add_part(picture, middle(card), 0)
        part.y = card.y + (card.tile_height - part.tile_height) // 2
        card.hidden = True
        return part

    def _add_outline(self, seat: int) -> TileGrid | None:
        """Of the largest card that would fit. A finished clown gets a star instead."""
        x, y, sizes = self.xs[seat], self.figures[seat].top, self.game.figures[seat]
        if self.game.complete(seat):
            self.scene.add("star", x, max(y, self.scene.pack.number("roof")), 0, self._hints)
            return None
        picture = self.play.picture(seat, len(sizes), sizes[-1] if sizes else self.game.sizes)
        return self.scene.add("outline_" + self.build, x, y, picture // CARDS.costumes, self._hints)

    def _layers(self, cards: int) -> int:
        return -(-cards * LAYERS // self._deck_size)
