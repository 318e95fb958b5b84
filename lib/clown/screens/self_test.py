"""Tries each part of the board, and tells the screen and the serial console the same."""

from displayio import Bitmap, Palette, TileGrid
from micropython import const

from clown.runtime import heap, sound
from clown.runtime.controls import CONFIRM
from clown.runtime.waits import Question, Rest
from clown.widgets.page import Page
from clown.widgets.text import GOLD, LETTER_HEIGHT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from clown.graphics.scene import Scene
    from clown.session import Session
    from clown.stage.stage import Stage

_RED, _GREEN, _BLUE, _WHITE, _YELLOW = 0xFF0000, 0x00FF00, 0x0000FF, 0xFFFFFF, 0xFFFF00
_SWATCH = const(12)  # The strip of colours is so high.
_PAGE_MS = const(3000)
_MOST_ROWS = const(4)  # Each letter is a sprite, so the findings take turns.
_LONGEST_ID = const(26)


async def run(stage: "Stage", session: "Session") -> str:
    scene, controls = stage.scene, stage.controls
    lines = await _timings(stage) + _findings(stage, session)
    for line in lines:
        print("Self-test:", line)
    page = Page(scene, scale=1)
    _add_test_card(scene)
    last_row = (scene.height - _SWATCH - 2) // LETTER_HEIGHT - 1
    texts, shown = _texts(lines, page.columns - 1, min(last_row - 1, _MOST_ROWS)), 0
    body, pressed = page.add_label(), page.add_label()
    page.write(body, texts[0], 1, 0)
    way_out = f"Hold {controls.labels.get('A', 'A')} to leave"
    page.write(page.add_label(colour=GOLD), way_out, 1, last_row)
    stage.prompts.own_keys = {name: _GREEN if name == "A" else _RED for name in controls.names}
    await Rest()
    stage.light(0)
    stage.sound.play(sound.SCALE + "---")

    def react(waited_ms: int) -> bool:
        nonlocal shown
        before, shown = shown, waited_ms // _PAGE_MS % len(texts)
        if shown != before:
            page.write(body, texts[shown], 1, 0)
        if controls.pressed:
            page.write(pressed, "button " + controls.pressed, 1, last_row - 1)
            print("Self-test: button", controls.pressed)
            stage.sound.play(sound.CHOOSE)
        return shown != before or bool(controls.pressed)

    stage.prompts.offer_anywhere("A")
    question = Question(tuple(controls.names) + (CONFIRM,), react, guarded=True)
    while await question != CONFIRM:
        pass
    return "title"


async def _timings(stage: "Stage") -> list[str]:
    """Draw the whole screen and then a die, and report how long each took."""
    scene, clock = stage.scene, stage.clock
    await Rest()
    cover = _add_block(scene, 0, 0, scene.width, scene.height, 0)
    await Rest()
    whole_ms, die = clock.frame_ms, scene.add("die", scene.stage // 2, scene.floor // 2)
    await Rest()
    scene.remove(die)
    scene.remove(cover)
    return [
        f"heap {heap.free_bytes() // 1024} KB, boot {clock.boot_ms} ms",
        f"frame {whole_ms} ms, die {clock.frame_ms} ms",
    ]


def _findings(stage: "Stage", session: "Session") -> list[str]:
    device = stage.device
    board_id, version = device.describe()
    millivolts = device.battery.millivolts()
    health = "works" if session.saver.write() else "FAILS"
    return [
        board_id[-_LONGEST_ID:],
        f"firmware {version}",
        f"tone at volume {stage.sound.volume()}" if device.speaker.present else "no speaker",
        f"battery {millivolts} mV" if millivolts else "battery not measured",
        f"storage {health}, {'two copies' if session.saver.is_safe() else 'one copy'}",
        "off on off on:" if stage.scene.pack.has("one_bit") else "red green blue white:",
    ]


def _texts(lines: list[str], columns: int, rows: int) -> list[str]:
    """Make pages. A line that is too long breaks at its comma, or else keeps its end."""
    broken = []
    for line in lines:
        broken += [part[-columns:] for part in (line.split(", ") if line[columns:] else [line])]
    return ["\n".join(broken[first : first + rows]) for first in range(0, len(broken), rows)]


def _add_test_card(scene: "Scene") -> None:
    """Draw four colours, and a line along each edge that a wrong offset would cut off."""
    width, height = scene.width, scene.height
    for y in (0, height - 1):
        _add_block(scene, 0, y, width, 1, _YELLOW)
    for x in (0, width - 1):
        _add_block(scene, x, 0, 1, height, _YELLOW)
    colours = (_RED, _GREEN, _BLUE, _WHITE)
    across = (width - 4) // len(colours)
    for index, colour in enumerate(colours):
        _add_block(scene, 2 + index * across, height - _SWATCH - 2, across, _SWATCH, colour)


def _add_block(scene: "Scene", x: int, y: int, width: int, height: int, colour: int) -> TileGrid:
    palette = Palette(1)
    palette[0] = colour
    block = TileGrid(Bitmap(width, 1, 1), pixel_shader=palette, height=height, x=x, y=y)
    scene.sprites.append(block)
    return block
