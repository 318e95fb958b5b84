"""The dice game."""

from displayio import Group, TileGrid

from engine import DiceGame
from engine.dice import PIPS
from engine.game import CHANCE, GAINED

from .. import sound
from ..pictures import NO, ROLL, YES
from ..play import Play
from ..scene import foot, middle
from ..toy import Toy
from .card_rack import CardRack
from .motion import glide, hop, send_heart, wobble
from .table import Table

_TUMBLING, _WAITING = 6, 9  # in the family "die", after the six faces
_THINKING_FRAMES = 24


def run(toy: Toy) -> str:
    play = toy.play
    assert play and isinstance(play.game, DiceGame)
    table = DiceTable(toy, play, play.game)
    while not play.game.over:
        table.play_turn()
        toy.between_moves()
    return "parade"


class DiceTable(Table):
    def __init__(self, toy: Toy, play: Play, game: DiceGame) -> None:
        super().__init__(toy, play)
        self.game = game
        self.rack = CardRack(self.scene)
        self.add_figures()
        for pips in PIPS:
            self.rack.show(game.round, pips, game.holder(pips))
        self.star = self.scene.add("star", 0, 0, 0)  # out of sight, to be copied
        face = game.offered - 1 if game.offered else _WAITING
        self.die = self.scene.add("die", face, self.xs[game.seat], self.scene.icon * 5 // 4)

    def play_turn(self) -> None:
        game = self.game
        seat, part = game.seat, game.round
        if game.phase == CHANCE:
            self.scene.repaint(self.die, "die", _WAITING)
            glide(self.toy, self.die, self.xs[seat] - middle(self.die), 0, 6)
        self.call_on(seat)
        if game.phase == CHANCE:
            self._roll(seat, part)
        if game.offered:
            self._offer_steal(seat, part)
        for last in range(game.players):  # the sixth card needs no roll
            if len(self.figures[last].parts) < len(game.figures[last]):
                self.call_on(last)
                self._take_card(last, part)
        if game.round != part or game.over:
            self._end_round()

    def _roll(self, seat: int, part: int) -> None:
        toy = self.toy
        if self.play.is_person(seat):
            toy.ask(ROLL)
        else:
            toy.wait(_THINKING_FRAMES)
        pips = self.game.chance(self.play.die)
        outcome = self.game.apply(pips)
        toy.sound.play(sound.ROLL)
        for turn, bounce in enumerate((4, 3, 2, 1)):
            self.scene.repaint(self.die, "die", _TUMBLING + turn % 3)
            glide(toy, self.die, 0, 0, 4, -bounce * self.scene.icon // 8)
        self.scene.repaint(self.die, "die", pips - 1)
        toy.wait(12)
        if outcome == GAINED:
            self._take_card(seat, part)

    def _take_card(self, seat: int, part: int) -> None:
        pips = self.game.figures[seat][part]
        self.toy.tidy()
        self._bring(self.add_next_part(seat, *self.rack.position(pips)), seat)
        self.rack.show(part, pips, seat)
        self.toy.wait(8)

    def _bring(self, sprite: TileGrid, seat: int) -> None:
        figure = self.figures[seat]
        dx, dy = figure.x - middle(sprite), figure.top - foot(sprite)
        glide(self.toy, sprite, dx, dy, 14, self.scene.icon)
        figure.put_on(sprite)
        self.toy.sound.play(sound.GAIN)

    def _offer_steal(self, seat: int, part: int) -> None:
        toy, pips = self.toy, self.game.offered
        holder = self.game.holder(pips)
        assert holder is not None
        sprite = self.figures[holder].take_off()
        lift = self.scene.icon // 3
        toy.sound.play(sound.WONDER)
        glide(toy, sprite, 0, -lift, 5)
        wobble(toy, sprite, 1)
        steal = self._decide(sprite, seat)
        self.game.apply(steal)
        if steal:
            self._bring(sprite, seat)
            self.rack.show(part, pips, seat)
            toy.wait(8)
        else:
            glide(toy, sprite, 0, lift, 5)
            self.figures[holder].put_on(sprite)
        # The child who was robbed, or spared, gets a heart either way.
        toy.sound.play(sound.COMFORT)
        send_heart(toy, self.podiums[holder])
        hop(toy, self.podiums[holder])

    def _lay_trail(self, sprite: TileGrid, seat: int) -> Group:
        """Stars along the way that the card would fly, and a tick where it would land."""
        scene, figure = self.scene, self.figures[seat]
        trail = scene.add_group()
        x, y = middle(sprite), sprite.y
        dx, dy = figure.x - x, figure.top - scene.icon - y
        steps = 3 + abs(dx) // scene.icon
        for step in range(1, steps):
            arc = 3 * scene.icon * step * (steps - step) // (steps * steps)
            scene.add_copy(self.star, x + dx * step // steps, y + dy * step // steps - arc, trail)
            self.toy.wait(2)
        scene.add("icon", YES, figure.x, figure.top - 1, trail)
        return trail

    def _decide(self, sprite: TileGrid, seat: int) -> bool:
        trail = self._lay_trail(sprite, seat)
        rule = self.toy.settings["steal"]
        if rule == "ask" and self.play.is_person(seat):
            steal = self.toy.ask(YES, NO)
        else:
            self.toy.wait(_THINKING_FRAMES)
            steal = self.play.computer_answer() if rule == "ask" else rule == "always"
        self.scene.remove(trail)
        return steal

    def _end_round(self) -> None:
        self.toy.wait(12)
        if not self.game.over:
            for pips in PIPS:
                self.rack.show(self.game.round, pips)
                self.toy.sound.play(sound.SCALE[pips])
                self.toy.wait(3)
