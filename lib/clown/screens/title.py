"""The first screen: choose a game, or go on with the unfinished one."""

from displayio import TileGrid
from micropython import const

from ..graphics.motion import animate
from ..graphics.scene import LOGO_LETTERS, Scene
from ..graphics.tween import WHOLE
from ..runtime.controls import CONFIRM, PAUSE
from ..variants import NAMES
from ..widgets.menu import Menu
from ..widgets.words import Caption

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..session import Session
    from ..stage.stage import Stage

_COLUMNS = const(3)
_ARRIVAL_MS = const(640)


async def run(stage: "Stage", session: "Session") -> str:
    scene, game = stage.scene, session.settings["game"]
    names = NAMES + ["dressing", "parents"] + (["gallery"] if session.gallery else [])
    tiles = _lay_out(scene, names)
    can_go_on = session.is_unfinished(game)
    if can_go_on:
        names.insert(0, "resume")
        tiles.insert(0, scene.add("tile.resume", scene.panel, scene.tile + scene.icon // 2))
    _bring_on_logo_and_visitor(stage, session, has_room=not can_go_on)
    menu = Menu(stage, tiles, 0 if can_go_on else names.index(game))
    caption = Caption(stage, session.settings)
    while True:
        name = names[menu.index]
        caption.show(name)
        action = await menu.ask("hold" if name == "parents" else "go")
        if can_go_on and (action in (PAUSE, "B") or (action == "A" and name == "resume")):
            return session.go_on(game)
        if action == "A" and name in NAMES:
            session.settings["game"] = name
            return "players"
        if action == (CONFIRM if name == "parents" else "A"):
            return name


def _lay_out(scene: Scene, names: list[str]) -> list[TileGrid]:
    """Put the tiles in two centred rows, between the logo and the floor."""
    pitch = (scene.floor - scene.logo_foot) // 2
    tiles = []
    for row, row_names in enumerate((names[:_COLUMNS], names[_COLUMNS:])):
        y = scene.logo_foot + pitch * row + (pitch + scene.tile) // 2
        for column, name in enumerate(row_names):
            half_columns = 2 * column + 1 - len(row_names)
            x = scene.stage // 2 + scene.stage * half_columns // (2 * _COLUMNS)
            tiles.append(scene.add("tile." + name, x, y))
    return tiles


def _bring_on_logo_and_visitor(stage: "Stage", session: "Session", has_room: bool) -> None:
    """While the menu can already be used, spell the logo and then let a clown grow up."""
    visitor = None

    def draw(progress: int) -> None:
        nonlocal visitor
        stage.scene.spell_logo(min(2 * progress * LOGO_LETTERS // WHOLE, LOGO_LETTERS))
        if has_room and progress > WHOLE // 2:
            from ..widgets.visitor import Visitor

            visitor = visitor or Visitor(stage, session)
            visitor.grow(2 * progress - WHOLE)

    animate(stage.scene, _ARRIVAL_MS, draw)
