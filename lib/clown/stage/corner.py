"""The corner that shows what to press: two rows, each with a button and what it does."""

from displayio import Group, TileGrid
from micropython import const

from clown.graphics.scene import Scene, show

NO_ROW = const(-1)
_PLACES = const(4)  # They are counted row by row, and the button comes first.
_DIP = const(2)  # A button that is held sinks by so many pixels.
_BOB = const(3)  # The hand moves back and forth by so many pixels.


class Corner:
    """Each picture takes its heap only once it has been shown."""

    def __init__(self, scene: Scene) -> None:
        self._scene = scene
        self._group = Group()
        scene.overlay.append(self._group)
        self.top = scene.height - 2 * scene.icon - 2
        self.empty()

    def empty(self) -> None:
        """Give the pictures' heap back."""
        while len(self._group):
            self._group.pop()
        self._sprites: list[TileGrid | None] = [None] * _PLACES
        self._painted = [""] * _PLACES
        self._hand: TileGrid | None = None
        self._dipped = NO_ROW

    def row_top(self, row: int) -> int:
        return self.top + row * (self._scene.icon + 1)

    def show(self, pictures: list[str]) -> None:
        """Show a picture in each place, or none for "". What is there already is left alone."""
        scene = self._scene
        self.dip(NO_ROW)
        for place, picture in enumerate(pictures + [""] * (_PLACES - len(pictures))):
            sprite = self._sprites[place]
            if picture and not sprite:
                row, column = divmod(place, 2)
                x = scene.panel + (scene.icon // 2) * (2 * column - 1)
                y = self.row_top(row) + scene.icon
                self._sprites[place] = scene.add(picture, x, y, 0, self._group)
            elif sprite:
                if picture and picture != self._painted[place]:
                    scene.repaint(sprite, picture)
                show(sprite, bool(picture))
            self._painted[place] = picture or self._painted[place]
        if self._hand:
            show(self._hand, False)

    def dip(self, row: int) -> bool:
        """Let a row's button sink, and the other rise. Tell whether that changed the picture."""
        if row == self._dipped:
            return False
        self._dipped = row
        for each in range(2):
            if button := self._sprites[2 * each]:
                button.y = self.row_top(each) + (_DIP if each == row else 0)
        return True

    def point(self, x: int, y: int, drawn_back: bool, leftwards: bool) -> bool:
        """Show the hand with its top left corner at (x, y). Tell whether that changed anything."""
        if drawn_back:
            x += _BOB if leftwards else -_BOB
        hand = self._hand = self._hand or self._scene.add("icon.hand", 0, 0, 0, self._group)
        if hand.x == x and hand.y == y and not hand.hidden:
            return False
        hand.x, hand.y, hand.flip_x = x, y, leftwards
        show(hand, True)
        return True
