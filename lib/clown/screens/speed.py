"""The speed variant: a card for everybody, and one beat in which to answer."""

from displayio import Group

from engine import CardGame
from engine.game import CHANCE, CHOICE

from .. import sound
from ..controls import RING_STEPS
from ..pictures import NO, YES
from ..play import Play
from ..scene import place
from ..toy import Toy
from .card_table import CardTable
from .motion import hop

_LOOKING_FRAMES = 30


def run(toy: Toy) -> str:
    play = toy.play
    assert play and isinstance(play.game, CardGame)
    table = SpeedTable(toy, play, play.game)
    table.call_the_roll()
    while play.game.phase in (CHANCE, CHOICE):
        table.play_beat()
        toy.between_moves()
    return table.next_screen()


class SpeedTable(CardTable):
    def __init__(self, toy: Toy, play: Play, game: CardGame) -> None:
        super().__init__(toy, play, game)
        people = [seat for seat in range(game.players) if play.is_person(seat)]
        names = toy.device.buttons.names
        self.seat_of = dict(zip(names, people)) if len(people) <= len(names) else {}
        toy.controls.start_pauses = "START" not in self.seat_of
        self._crowded = self.column < 3 * self.scene.icon  # no room for a button beside a podium
        self.ceiling = self.scene.icon if self._crowded and self.seat_of else 0
        self._buttons = {
            seat: self.scene.add("button", toy.prompts.button_picture(name), 0, 0)
            for name, seat in self.seat_of.items()
        }
        self._place_buttons()

    def call_the_roll(self) -> None:
        """Show each child their button."""
        for seat in sorted(self._buttons):
            self.call_on(seat)
            hop(self.toy, self._buttons[seat], 12)
        self.dim()

    def play_beat(self) -> None:
        toy, game = self.toy, self.game
        cards = self._draw_cards()
        fitting = [seat for seat, _ in cards if game.hands[seat] is not None]
        learning = toy.settings["pace"] == "learn"
        toy.sound.play(sound.FLICK)
        sprites = {seat: self.deal(card, seat, 2) for seat, card in cards}
        asked = [seat for seat in fitting if self.play.is_person(seat)]
        placing: list[int] = []
        if self.seat_of and (asked or learning):
            placing = self._run_beat()
        elif asked:
            placing = self._ask_in_turn(asked)
        else:
            toy.wait(_LOOKING_FRAMES if fitting or learning else 3)
        self._reveal(sprites, placing)
        self._place_buttons()

    def _place_buttons(self) -> None:
        for seat, button in self._buttons.items():
            if self._crowded:  # just above where the card will hover
                y = self.top(seat) - self.blank.tile_height - 2
                place(button, self.xs[seat], max(y, self.ceiling))
            else:
                place(button, self.xs[seat] + self.scene.icon, self.scene.height)

    def _draw_cards(self) -> list[tuple[int, int]]:
        """(seat, card) for one beat. A resumed beat has only the cards that fit."""
        game = self.game
        hands = [(seat, game.hands[seat]) for seat in game.seats()]
        cards = [(seat, card) for seat, card in hands if card is not None]
        if not cards:
            for seat in game.seats():
                if game.phase == CHANCE and game.seat == seat:
                    cards.append((seat, game.chance(self.play.die)))
                    game.apply(cards[-1][1])
        return cards

    def _run_beat(self) -> list[int]:
        """The seats whose buttons were pressed. Only the shared timer reacts, to give none away."""
        toy, scene = self.toy, self.scene
        beat_ms = int(toy.settings["beat"]) * 1000
        sign = scene.add_group(scene.panel, toy.prompts.top + scene.icon * 3 // 2)
        scene.add("icon", YES, scene.icon // 2, 0, sign)
        timer = scene.add("ring", 0, -scene.icon // 2, 0, sign)
        placing = []
        waited = steps = 0
        toy.sound.play(sound.WONDER)
        toy.listen(tuple(sorted(self.seat_of)))
        while waited < beat_ms or toy.controls.ring():  # a hold may be meant to pause, not to place
            waited += toy.idle()
            if toy.controls.pressed in self.seat_of:
                seat = self.seat_of[toy.controls.pressed]
                placing.append(seat)
                timer.y ^= 2
                if self.game.hands[seat] is None:
                    toy.sound.play(sound.HONK)
            if steps < min(waited * RING_STEPS // beat_ms, RING_STEPS):
                steps += 1
                scene.repaint(timer, "ring", steps)
            scene.refresh()
        toy.awaits = ()
        scene.remove(sign)
        return placing

    def _ask_in_turn(self, seats: list[int]) -> list[int]:
        placing = []
        for seat in seats:
            self.call_on(seat)
            if self.toy.ask(YES, NO):
                placing.append(seat)
        self.dim()
        return placing

    def _reveal(self, sprites: dict[int, Group], placing: list[int]) -> None:
        game = self.game
        answers = {}
        while game.phase == CHOICE:  # all at once, so that a pause cannot split the beat
            seat = game.seat
            answers[seat] = (
                seat in placing if self.play.is_person(seat) else self.play.computer_answer()
            )
            game.apply(answers[seat])
        for seat in game.seats():
            if seat in sprites and seat not in answers:
                self.discard(sprites[seat], 2)
        for seat in game.seats():
            if seat in answers:
                self.settle(sprites[seat], seat, answers[seat])
