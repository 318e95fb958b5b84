"""Choices that stand in columns. Up and down stay in a column, and left and right change it."""

from displayio import TileGrid
from micropython import const

from clown.runtime import sound
from clown.runtime.controls import PAUSE, STEPS

from .cursor import Cursor

TYPE_CHECKING = False
if TYPE_CHECKING:
    from clown.stage.stage import Stage

MOVED, WAITED = "moved", "waited"  # These are the answers that are no choice.
_TILES_AT_THE_SIDE = const(3)
_MARGIN = const(2)  # This leaves room for the frame round a tile.


class Chooser:
    """Columns are added from left to right. `sprites` has the picture of each choice by its name.

    The panel may be added earlier, while the heap has gaps for its tiles, and stays on the right.
    A column remembers its row, except in a grid, where a step sideways stays in the row.
    """

    def __init__(self, stage: "Stage", is_grid: bool = False) -> None:
        self._stage = stage
        self._is_grid = is_grid
        self._columns: list[list[str]] = []
        self._rows: list[int] = []
        self._column = 0
        self._has_panel = False
        self._tiles: list[str] = []
        self._cursor: Cursor | None = None
        self.sprites: dict[str, TileGrid] = {}
        self.targets: dict[str, list[TileGrid]] = {}  # These are for a choice of many sprites.
        self.chosen = ""

    def add_column(self, names: list[str]) -> None:
        """Add choices, from the top down. The screen draws them, and shows which is chosen."""
        self._columns.insert(len(self._columns) - self._has_panel, names)
        self._rows.append(0)

    def add_tile(self, name: str, x: int, y: int) -> None:
        self.sprites[name] = self._stage.scene.add("tile." + name, x, y)
        self._tiles.append(name)

    def add_side(self, names: list[str]) -> None:
        """Add a column of up to three tiles at the left of the stage."""
        scene = self._stage.scene
        self._add_tiles(names, scene.tile // 2 + _MARGIN, scene.floor, _TILES_AT_THE_SIDE)

    def add_panel(self, names: list[str]) -> None:
        """Add a column of one or two tiles on the panel."""
        self._add_tiles(names, self._stage.scene.panel, self._stage.prompts.top, 2)
        self._has_panel = True

    def choose(self, name: str) -> None:
        self.chosen = name
        for column, names in enumerate(self._columns):
            if name in names:
                self._column, self._rows[column] = column, names.index(name)

    def let_go(self) -> None:
        """Drop all sprites, so that the heap is free for the next page's."""
        self.sprites.clear()
        self.targets.clear()

    async def ask(self, on_a: str, patience_ms: int = 0) -> str:
        """Return the choice that was pressed or tapped, "back" for B or a hold, MOVED or WAITED."""
        stage = self._stage
        stage.chosen = self.chosen
        self._cursor = self._cursor or Cursor(stage.scene)
        self._cursor.point_at(self.sprites[self.chosen] if self.chosen in self._tiles else None)
        for name, sprite in self.sprites.items():
            stage.prompts.offer(sprite, name)
        for name, sprites in self.targets.items():
            for sprite in sprites:
                stage.prompts.offer(sprite, name)
        arrow = "DOWN" if len(self._columns[self._column]) > 1 else "RIGHT"
        on_arrow = "" if stage.controls.by_finger else "next"  # A finger needs no steps.
        action = await stage.prompts.browse(on_a, arrow, on_arrow, patience_ms)
        if any(action in column for column in self._columns):
            self.choose(action)
        elif action in ("B", PAUSE):
            return "back"
        elif not action:
            return WAITED
        elif action != "A":
            stage.sound.play(sound.TICK)
            self.choose(self._neighbour(action))
            return MOVED
        return self.chosen

    def _neighbour(self, arrow: str) -> str:
        """Name the choice that an arrow leads to. With no arrows, all come one after another."""
        if not self._stage.controls.has_arrows:
            names = [name for column in self._columns for name in column]
            return names[(names.index(self.chosen) + 1) % len(names)]
        step, row = STEPS[arrow], self._rows[self._column]
        if arrow in ("UP", "DOWN"):
            names = self._columns[self._column]
            return names[(row + step) % len(names)]
        column = (self._column + step) % len(self._columns)
        names = self._columns[column]
        return names[min(row, len(names) - 1) if self._is_grid else self._rows[column]]

    def _add_tiles(self, names: list[str], x: int, bottom: int, places: int) -> None:
        """Spread tiles evenly between the top of the screen and `bottom`."""
        tile, pitch = self._stage.scene.tile, bottom // places
        top = (bottom - pitch * len(names)) // 2
        for row, name in enumerate(names):
            self.add_tile(name, x, max(top + pitch * row + (pitch + tile + 1) // 2, tile + _MARGIN))
        self.add_column(names)
