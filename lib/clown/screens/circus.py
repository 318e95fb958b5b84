"""The circus, where a child makes `session.performer` do one act after another."""

from displayio import TileGrid
from micropython import const

from clown.runtime import heap, sound
from clown.runtime.controls import PAUSE, STEPS
from clown.runtime.waits import Rest
from clown.session import Session
from clown.stage.stage import Stage
from clown.widgets.ring import Ring

# Each is the name of a module in widgets/acts, of its props, and of its icon.
ACTS = ("juggling", "trampoline", "dance", "pies")
_WAY_OUT = const("home")


async def run(stage: Stage, session: Session) -> str:
    stops = [act for act in ACTS if stage.scene.pack.has(act)] + [_WAY_OUT]
    stop = stops[0]
    while stop:
        stage.clear()
        stop = await _play(stage, session, stops, stop)
    way_back, session.way_back = session.way_back, "title"
    return way_back


async def _play(stage: Stage, session: Session, stops: list[str], stop: str) -> str:
    """Play an act until the child wants another stop. Return that, or "" to leave."""
    stage.chosen = stop
    module = heap.load_act(stop)
    ring = Ring(stage, session)
    act = module.Act(ring)
    icons = _show_programme(stage, stops, stop)
    arrow = "DOWN" if icons[0].x == icons[1].x else "RIGHT"
    await Rest()
    stage.controls.a_acts_at_once = stop != _WAY_OUT
    while True:
        stage.prompts.offer(ring.clown.face, "A")
        stage.prompts.offer_anywhere("A")
        for icon, name in zip(icons, stops):
            stage.prompts.offer(icon, name)
        action = await stage.prompts.browse(stop, arrow)
        if action in ("B", PAUSE) or (action in ("A", stop) and stop == _WAY_OUT):
            return ""
        if action in ("A", stop):
            act.press()
        elif action in STEPS:
            stage.sound.play(sound.TICK)
            return stops[(stops.index(stop) + STEPS[action]) % len(stops)]
        elif action in stops:
            return "" if action == _WAY_OUT else action


def _show_programme(stage: Stage, stops: list[str], chosen: str) -> list[TileGrid]:
    """Show an icon for each stop on the panel, and mark the chosen one."""
    scene, room = stage.scene, stage.prompts.top
    columns = 1 if len(stops) * scene.icon <= room else 2
    pitch = room // -(-len(stops) // columns)
    icons = []
    for number, stop in enumerate(stops):
        x = scene.panel + (2 * (number % columns) + 1 - columns) * scene.icon // 2
        y = number // columns * pitch + (pitch + scene.icon) // 2
        if stop == chosen:
            scene.add("limelight", x, y + (scene.pack.height("limelight") - scene.icon) // 2)
        icons.append(scene.add("icon." + stop, x, y))
    return icons
