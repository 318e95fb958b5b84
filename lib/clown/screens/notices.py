"""Shows the problems found at power-on, and then goes on, with or without a press."""

from terminalio import FONT

from ..graphics.lettering import add_lines
from ..graphics.text import LETTER_HEIGHT, LETTER_WIDTH
from ..widgets.stage import Stage

try:
    from adafruit_display_text import wrap_text_to_lines
    from adafruit_display_text.label import Label

    Label(FONT)  # an old one fails only here
except MemoryError:
    raise
except Exception as error:
    print(repr(error))
    raise ImportError("adafruit_display_text")

TYPE_CHECKING = False
if TYPE_CHECKING:
    from hardware.device import Device

NEEDS = ("stage", "settings", "device")
_PAGE_MS = 8000
_MOST_SHOWN = 6  # the serial console has them all


async def run(stage: Stage, settings: dict[str, str], device: "Device") -> str:
    scene, pages = stage.scene, []
    top = scene.pack.number("notice_top")
    rows, foot = (scene.floor - top) // LETTER_HEIGHT, (scene.stage // 2, scene.height - 1)
    for problem in device.problems[:_MOST_SHOWN]:
        lines = wrap_text_to_lines(problem, (scene.stage - 4) // LETTER_WIDTH)
        pages += [lines[first : first + rows] for first in range(0, len(lines), rows)]
    for number, lines in enumerate(pages):
        scene.wipe()
        add_lines(scene, lines, 2, top, scene.pack.number("ink"))
        count = f"{number + 1}/{len(pages)}"
        scene.sprites.append(Label(FONT, text=count, anchor_point=(0.5, 1), anchored_position=foot))
        await stage.prompts.ask("go", patience_ms=_PAGE_MS)
    return "self_test" if settings["self_test"] == "on" else "title"
