"""The card game, turn by turn."""

from displayio import Group

from engine import CardGame
from engine.cards import part_of
from engine.game import CHANCE, CHOICE, OFFERED

from .. import sound
from ..pictures import NO, YES
from ..toy import Toy
from .card_table import CardTable
from .motion import hop, wobble

_THINKING_FRAMES = 30


def run(toy: Toy) -> str:
    play = toy.play
    assert play and isinstance(play.game, CardGame)
    table = CardTable(toy, play, play.game)
    while play.game.phase in (CHANCE, CHOICE):
        _play_turn(table)
        toy.between_moves()
    return table.next_screen()


def _play_turn(table: CardTable) -> None:
    toy, game, seat = table.toy, table.game, table.game.seat
    card = game.hands[seat]  # only a resumed game has one already
    fits = card is not None
    if card is None:
        card = game.chance(table.play.die)
        fits = game.apply(card) == OFFERED
    learning = toy.settings["pace"] == "learn"
    if not fits and not learning:
        toy.sound.play(sound.FLICK)
        table.discard(table.deal(card, seat, 3), 3)
        return
    sprite = table.deal(card, seat, 4)
    table.call_on(seat)
    if table.play.is_person(seat):
        yes = toy.ask(YES, NO)
    else:
        toy.wait(_THINKING_FRAMES)
        yes = fits and table.play.computer_answer()
    if fits:
        game.apply(yes)
        table.settle(sprite, seat, yes)
    else:
        toy.sound.play(sound.HONK if yes else sound.DISCARD)
        _show_why_not(table, sprite, seat, card, swings=2 if yes else 1)
        table.discard(sprite, 6)
    if not learning:
        table.dim()


def _show_why_not(table: CardTable, sprite: Group, seat: int, card: int, swings: int) -> None:
    """Too large: it wobbles on the part below. The wrong part: it waits beside the outline."""
    toy, scene, figure, outline = table.toy, table.scene, table.figures[seat], table.outlines[seat]
    assert outline
    too_large = part_of(card) == len(figure.parts)
    x = figure.x
    if too_large:
        sprite[0].hidden = True
    else:
        x += scene.art.size("blank" + table.build)[0] * (1 if x < scene.stage // 2 else -1)
    table.move(sprite, x, figure.top, 6)
    cross = scene.add("icon", NO, x, max(figure.top + sprite[0].y, scene.icon))
    if too_large:
        wobble(toy, sprite, swings + 1)
    else:
        for _ in range(swings):
            hop(toy, outline, 14)
    scene.remove(cross)
