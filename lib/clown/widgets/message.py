"""One large picture with a caption, until A is pressed."""

from clown.runtime.waits import Rest
from clown.session import Session
from clown.stage.stage import Stage

from .words import Caption


async def show_message(stage: Stage, session: Session, name: str, tune: str = "") -> None:
    scene = stage.scene
    large = scene.add_group(scene.stage // 2, scene.floor // 2 + scene.tile, scale=2)
    scene.add("tile." + name, 0, 0, 0, large)
    Caption(stage, session.settings).show(name)
    await Rest()
    stage.sound.play(tune)
    await stage.prompts.ask("go")
