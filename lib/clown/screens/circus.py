"""The ring, where a child makes `session.performer` perform."""

from ..session import Session
from ..stage.figure import Figure
from ..stage.stage import Stage
from ..widgets.gags import Gags


async def run(stage: Stage, session: Session) -> str:
    assert session.performer
    anatomy, pictures, _ = session.performer
    figure = Figure(stage.scene, anatomy, stage.scene.stage // 2, stage.scene.floor)
    figure.dress(pictures)
    gags = Gags(stage, session.new_die())
    while await stage.prompts.ask("clap", "go"):
        await gags.perform("trick", figure)
    way_back, session.way_back = session.way_back, "title"
    return way_back
