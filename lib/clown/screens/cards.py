"""The card game, turn by turn."""

from displayio import TileGrid

from engine.cards import part_of
from engine.game import CHANCE, CHOICE, OFFERED

from ..graphics.motion import glide, hop, wobble
from ..play import Play
from ..runtime import sound
from ..runtime.waits import Rest
from ..widgets.card_table import CardTable, lift_off
from ..widgets.stage import Stage

NEEDS = ("stage", "play", "settings")
_THINKING_MS = 1000
_FLICK_MS = 90


async def run(stage: Stage, play: Play, settings: dict[str, str]) -> str:
    table = CardTable(stage, play, hands=1)
    await Rest()
    while play.game.phase in (CHANCE, CHOICE):
        await _play_turn(table, learning=settings["pace"] == "learn")
    return await table.finish()


async def _play_turn(table: CardTable, learning: bool) -> None:
    stage, game, seat = table.stage, table.game, table.game.seat
    card = game.hands[seat]  # only a resumed game has one already
    fits = card is not None
    if card is None:
        card = game.chance(table.play.die)
        fits = game.apply(card) == OFFERED
    if not fits and not learning:
        stage.sound.play(sound.FLICK)
        await table.discard(await table.deal(card, seat, _FLICK_MS), _FLICK_MS)
        return
    sprite = await table.deal(card, seat, 130)
    await table.call_on(seat)
    if table.play.is_person(seat):
        yes = await stage.prompts.ask("yes", "no")
    else:
        await Rest(_THINKING_MS)
        yes = fits and table.play.computer_answer()
    if fits:
        game.apply(yes)
        await table.settle(sprite, seat, yes)
    else:
        stage.sound.play(sound.HONK if yes else sound.DISCARD)
        await _show_why_not(table, sprite, seat, card, swings=2 if yes else 1)
    if not learning:
        table.dim()


async def _show_why_not(
    table: CardTable, sprite: TileGrid, seat: int, card: int, swings: int
) -> None:
    """Too large: it wobbles on the part below. The wrong part: it waits beside the outline."""
    scene, figure, outline = table.scene, table.figures[seat], table.outlines[seat]
    assert outline
    x, too_large = figure.x, part_of(card) == len(figure.parts)
    if too_large:
        blank, sprite = sprite, scene.add(table.family, x, 0, table.picture(card))
        lift_off(sprite, blank)
    else:
        x += sprite.tile_width * (1 if x < scene.stage // 2 else -1)
    await glide(scene, sprite, x, figure.top, 200)
    cross = scene.add("icon.no", x, max(sprite.y, scene.icon))
    await (wobble(scene, sprite, swings + 2) if too_large else hop(scene, outline, 2 * swings))
    scene.remove(cross)
    await table.discard(sprite, 200)
    if too_large:
        scene.remove(sprite)
