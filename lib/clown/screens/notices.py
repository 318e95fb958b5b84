"""Shows the problems found at power-on, and then goes on, with or without a press."""

from ..graphics.lettering import add_lines, pages
from ..graphics.text import LETTER_HEIGHT
from ..widgets.stage import Stage

TYPE_CHECKING = False
if TYPE_CHECKING:
    from hardware.device import Device

NEEDS = ("stage", "settings", "device")
_PAGE_MS = 8000
_MOST_SHOWN = 6  # the serial console has them all


async def run(stage: Stage, settings: dict[str, str], device: "Device") -> str:
    for problem in device.problems[:_MOST_SHOWN]:
        for lines in pages(stage.scene, problem):
            stage.scene.wipe()
            add_lines(stage.scene, lines, 2, LETTER_HEIGHT)
            await stage.prompts.ask("go", patience_ms=_PAGE_MS)
    return "self_test" if settings["self_test"] == "on" else "title"
