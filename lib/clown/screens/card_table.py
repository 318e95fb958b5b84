"""The table of the card game and its speed variant: a pile, the discards, and outlines."""

from displayio import Group, TileGrid

from engine import CardGame
from engine.cards import part_of, size_of

from .. import sound
from ..play import Play
from ..scene import foot
from ..toy import Toy
from .figure import part_picture
from .motion import glide
from .table import Table

_LAYERS = 8  # of the pile and the discards together


class CardTable(Table):
    def __init__(self, toy: Toy, play: Play, game: CardGame) -> None:
        super().__init__(toy, play)
        self.game = game
        self.ceiling = 0  # cards hover below this
        self.add_figures()
        self.outlines = [self._add_outline(seat) for seat in range(game.players)]
        self.blank = self.scene.add("blank" + self.build, 0, 0, 0)  # out of sight, to be copied
        self._deck_size = sum(game.deck())
        self._pile = self._add_stack(0, toy.prompts.top // 2 - 1)
        self._discards = self._add_stack(1, toy.prompts.top - 2)
        self._show_stacks()

    def deal(self, card: int, seat: int, frames: int) -> Group:
        """Fly a card from the pile to above a clown. Its origin is at the foot of its part."""
        scene = self.scene
        sprite = scene.add_group(scene.panel, foot(self._pile[-1]))
        blank = scene.add_copy(self.blank, 0, 0, sprite)
        part = scene.add(
            self.family, part_picture(self.game, part_of(card), size_of(card)), 0, 0, sprite
        )
        blank.y += (blank.tile_height - part.tile_height) // 2
        self._show_stacks()
        above = self.top(seat) - 2 - foot(blank)
        self.move(sprite, self.xs[seat], max(above, self.ceiling - blank.y), frames)
        return sprite

    def top(self, seat: int) -> int:
        """Of the clown, with its outline."""
        outline = self.outlines[seat]
        return outline.y if outline else self.figures[seat].top

    def move(self, sprite: Group, x: int, y: int, frames: int) -> None:
        glide(self.toy, sprite, x - sprite.x, y - sprite.y, frames)

    def discard(self, sprite: Group, frames: int) -> None:
        x, y = self.scene.panel, foot(self._discards[0]) - 4
        glide(self.toy, sprite, x - sprite.x, y - sprite.y, frames)
        self.scene.remove(sprite)

    def settle(self, sprite: Group, seat: int, placed: bool) -> None:
        """Show the answer to a card that fits."""
        if not placed:
            self.toy.sound.play(sound.DISCARD)
            self.discard(sprite, 7)
            return
        figure, outline = self.figures[seat], self.outlines[seat]
        sprite[0].hidden = True
        self.move(sprite, figure.x, figure.top, 7)
        self.scene.remove(sprite)
        if outline:
            self.scene.remove(outline)
        self.toy.tidy()
        figure.put_on(self.add_next_part(seat))
        self.outlines[seat] = self._add_outline(seat)
        self.toy.sound.play(sound.GAIN if self.outlines[seat] else sound.FANFARE)
        self.toy.wait(3 if self.outlines[seat] else 20)

    def next_screen(self) -> str:
        self.toy.wait(20)
        return "parade" if self.game.over else "totals"

    def _add_outline(self, seat: int) -> TileGrid | None:
        """Of the largest card that would fit. A finished clown gets a star instead."""
        if self.game.complete(seat):
            self.scene.add("star", 0, self.xs[seat], self.figures[seat].top)
            return None
        sizes = self.game.figures[seat]
        picture = part_picture(self.game, len(sizes), sizes[-1] if sizes else self.game.sizes)
        return self.scene.add(
            "outline" + self.build, picture, self.xs[seat], self.figures[seat].top
        )

    def _add_stack(self, picture: int, y: int) -> list[TileGrid]:
        bottom = self.scene.add("pile", picture, self.scene.panel, y)
        rises = [layer * bottom.tile_height // 9 for layer in range(1, _LAYERS)]
        return [bottom] + [
            self.scene.add_copy(bottom, self.scene.panel, y - rise) for rise in rises
        ]

    def _show_stacks(self) -> None:
        left = sum(self.game.pile) * _LAYERS
        for layer in range(_LAYERS):
            self._pile[layer].hidden = left <= layer * self._deck_size
            self._discards[layer].hidden = left >= (_LAYERS - layer) * self._deck_size
