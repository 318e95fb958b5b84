"""One large picture with a caption, until A is pressed."""

from ..runtime.waits import Rest
from .stage import Stage


async def show_message(stage: Stage, name: str, tune: str = "") -> None:
    scene = stage.scene
    large = scene.add_group(scene.stage // 2, scene.floor // 2 + scene.tile, scale=2)
    scene.add("tile." + name, 0, 0, 0, large)
    stage.add_caption().show(stage.words.translate(name))
    await Rest()
    stage.sound.play(tune)
    await stage.prompts.ask("go")
