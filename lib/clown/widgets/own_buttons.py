"""The speed variant gives each child a button, and shows it by her clown."""

from micropython import const

from clown.graphics.motion import HOP_MS, animate, hop, rise
from clown.graphics.scene import place

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from .card_table import CardTable

# Buttons lie from left to right like this on a gamepad. Without arrows, A is on the left.
_ON_A_GAMEPAD = const(("LEFT", "UP", "DOWN", "RIGHT", "SELECT", "START", "B", "A"))
_ICONS_IN_A_ROOMY_COLUMN = const(3)
_DIP = const(4)  # A pressed button sinks by so many pixels.


class OwnButtons:
    """`name_of` has each child's button, by her seat."""

    def __init__(
        self, table: "CardTable", children: list[int], on_press: "Callable[[str], None]"
    ) -> None:
        self._table = table
        scene, controls = table.scene, table.stage.controls
        names = controls.names[: len(children)]
        if controls.has_arrows:
            names.sort(key=_ON_A_GAMEPAD.index)
        self.name_of = dict(zip(children, names))
        self.seat_of = dict(zip(names, children))
        controls.give_away(names, on_press)
        self._is_cramped = table.column < _ICONS_IN_A_ROOMY_COLUMN * scene.icon
        if self._is_cramped:
            table.ceiling = scene.icon
        picture = table.stage.prompts.button_picture
        self._sprites = {seat: scene.add(picture(self.name_of[seat]), 0, 0) for seat in children}
        for seat in children:
            self.put_in_place(seat)
            self._sprites[seat].hidden = controls.by_finger

    async def call_the_roll(self) -> None:
        """Show each child her button, and light it if it can be lit."""
        table, stage = self._table, self._table.stage
        colours = {}
        for seat, name in sorted(self.name_of.items()):
            colours[name] = stage.colour(table.animals[seat])
            stage.lights.show_keys({name: colours[name]})
            await table.light_up(seat)
            await hop(table.scene, self._sprites[seat])
        stage.prompts.own_keys = colours
        stage.lights.show_keys(colours)
        await table.dim()

    def dip(self, seat: int) -> None:
        """Let a seat's button sink and come up again."""

        def draw(progress: int) -> None:
            self.put_in_place(seat, rise(progress, _DIP))

        animate(self._table.scene, HOP_MS, draw)

    def put_in_place(self, seat: int, sunk: int = 0) -> None:
        """Put a button beside its podium or, if there is no room, above where its card hovers."""
        table, scene = self._table, self._table.scene
        if self._is_cramped:
            x, y = table.xs[seat], table.hovering(seat) - table.card_height
        else:
            x, y = table.xs[seat] + scene.icon, scene.height
        place(self._sprites[seat], x, y + sunk)
