"""The first screen: choose a game, or go on with an unfinished one."""

from displayio import TileGrid
from micropython import const

from clown.backstage.variants import NAMES
from clown.graphics.motion import WHOLE, animate
from clown.graphics.scene import LOGO_LETTERS, Scene, foot
from clown.runtime.allowance import has_room_for_a_visitor, has_room_for_the_logo
from clown.runtime.controls import CONFIRM, PAUSE
from clown.widgets.menu import Menu
from clown.widgets.plaque import Plaque
from clown.widgets.words import Caption

TYPE_CHECKING = False
if TYPE_CHECKING:
    from clown.session import Session
    from clown.stage.stage import Stage

_COLUMNS = const(3)
_ARRIVAL_MS = const(900)
_ARRIVAL_STEPS = const(6)  # One is a pause, the logo takes two and the visitor three.


async def run(stage: "Stage", session: "Session") -> str:
    """The last game, if unfinished, has a tile of its own to go on with. Others have a badge."""
    scene, last = stage.scene, session.settings["game"]
    session.bookmark = 0
    can_go_on = session.is_unfinished(last)
    has_visitor = not can_go_on and has_room_for_a_visitor()
    badged = [name for name in NAMES if name != last and session.is_unfinished(name)]
    names = NAMES + ["gallery", "dressing"]
    stops = _lay_out(scene, names, badged)
    cog = Plaque(scene, "parents")
    names.append("parents")
    stops.append(cog.sprite)
    if can_go_on:
        names.insert(0, "resume")
        stops.insert(0, scene.add("tile.resume", scene.panel, foot(stops[0])))
    menu = Menu(stage, stops, 0 if can_go_on else names.index(last))
    caption = Caption(stage, session.settings, indent=cog.width)
    if has_visitor or has_room_for_the_logo(LOGO_LETTERS):
        _bring_on_logo_and_visitor(stage, session, has_visitor)
    while True:
        name = names[menu.index]
        caption.show(name)
        cog.light(name == "parents")
        action = await menu.ask("hold" if name == "parents" else "go")
        name = names[menu.index]
        if can_go_on and action in (PAUSE, "B"):
            return "resume"
        if action != (CONFIRM if name == "parents" else "A"):
            continue
        if name != "resume":
            session.put_down()
        if name in NAMES:
            session.settings["game"] = name
            return "resume" if name in badged else "players"
        return name


def _lay_out(scene: Scene, names: list[str], badged: list[str]) -> list[TileGrid]:
    """Put the tiles in two centred rows, between the logo and the floor."""
    pitch = (scene.floor - scene.logo_foot) // 2
    tiles = []
    for row, row_names in enumerate((names[:_COLUMNS], names[_COLUMNS:])):
        y = scene.logo_foot + pitch * row + (pitch + scene.tile) // 2
        for column, name in enumerate(row_names):
            half_columns = 2 * column + 1 - len(row_names)
            x = scene.stage // 2 + scene.stage * half_columns // (2 * _COLUMNS)
            tiles.append(scene.add("tile." + name, x, y))
            if name in badged:
                scene.add("badge", x + (scene.tile - scene.pack.width("badge")) // 2, y)
    return tiles


def _bring_on_logo_and_visitor(stage: "Stage", session: "Session", has_visitor: bool) -> None:
    """While the menu can already be used, spell the logo and then let a clown grow up."""
    visitor = None

    def draw(progress: int) -> None:
        nonlocal visitor
        steps = progress * _ARRIVAL_STEPS
        stage.scene.spell_logo(min((steps - WHOLE) * LOGO_LETTERS // (2 * WHOLE), LOGO_LETTERS))
        if has_visitor and progress > WHOLE // 2:
            from clown.widgets.visitor import Visitor

            visitor = visitor or Visitor(stage, session)
            visitor.grow(2 * progress - WHOLE)

    animate(stage.scene, _ARRIVAL_MS, draw)
