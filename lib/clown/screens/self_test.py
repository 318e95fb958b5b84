"""Tries each part of the board, and tells the screen and the serial console the same."""

import gc

import supervisor
from displayio import Bitmap, Palette, TileGrid

from .. import sound
from ..controls import CONFIRM
from ..pictures import SEAT_COLOURS
from ..restore import read_fields
from ..scene import Scene
from ..toy import TICKS_MASK, Toy
from .plain_print import add_lines
from .text import add_label

_COLOURS = (0xFF0000, 0x00FF00, 0x0000FF, 0xFFFFFF)
_SWATCH = 12


def run(toy: Toy) -> str:
    full_ms, sprite_ms = _time_frames(toy)
    lines = _findings(toy) + [f"frame {full_ms} ms, die {sprite_ms} ms", "red green blue white:"]
    for line in lines:
        print("Self-test:", line)
    scene = toy.set_stage(tent=False)
    _add_test_card(scene)
    add_lines(scene, lines, 2, 2)
    pressed = add_label(
        scene, "Hold A to leave", scene.width // 2, scene.height - _SWATCH - 2, scale=1
    )
    toy.power.light(SEAT_COLOURS[0])
    toy.controls.guarded = True
    toy.listen(tuple(toy.device.buttons.names))
    toy.sound.play(sound.SCALE + "---")
    while toy.controls.action != CONFIRM:
        toy.idle()
        if toy.controls.pressed:
            pressed.text = "button " + toy.controls.pressed
            print("Self-test:", pressed.text)
            toy.sound.play(sound.CHOOSE)
        scene.refresh()
    return "title"


def _findings(toy: Toy) -> list[str]:
    device = toy.device
    board_id, version = device.chip.describe()
    millivolts, storage = device.battery.millivolts(), device.chip.storage
    gc.collect()
    return [
        board_id[-26:],
        f"firmware {version}",
        f"tone at volume {toy.sound.volume()}" if device.speaker.present else "no speaker",
        f"battery {millivolts} mV" if millivolts else "battery not measured",
        "storage none" if storage is None else f"storage {len(storage)} B, {_storage_health(toy)}",
        f"heap {gc.mem_free() // 1024} KB, boot {toy.boot_ms} ms",  # type: ignore[attr-defined]
    ]


def _storage_health(toy: Toy) -> str:
    """Writes what is already saved, and reads it back."""
    toy.memory.write()
    return "works" if read_fields(toy.device) == toy.memory.fields() else "FAILS"


def _time_frames(toy: Toy) -> tuple[int, int]:
    """Milliseconds to draw a whole screen, and one face of the die."""
    scene = toy.set_stage()
    start = supervisor.ticks_ms()
    scene.refresh()
    drawn = supervisor.ticks_ms()
    scene.add("die", 0, scene.stage // 2, scene.floor // 2)
    scene.refresh()
    return (drawn - start) & TICKS_MASK, (supervisor.ticks_ms() - drawn) & TICKS_MASK


def _add_test_card(scene: Scene) -> None:
    """Four colours, and a line along each edge that a wrong offset would cut off."""
    width, height = scene.width, scene.height
    for x, y, across, down in (
        (0, 0, width, 1),
        (0, height - 1, width, 1),
        (0, 0, 1, height),
        (width - 1, 0, 1, height),
    ):
        _add_block(scene, x, y, across, down, 0xFFFF00)
    across = (width - 4) // len(_COLOURS)
    for index, colour in enumerate(_COLOURS):
        x = 2 + index * across
        _add_block(scene, x, height - _SWATCH - 2, across, _SWATCH, colour)


def _add_block(scene: Scene, x: int, y: int, width: int, height: int, colour: int) -> None:
    palette = Palette(1)
    palette[0] = colour
    scene.sprites.append(TileGrid(Bitmap(width, height, 1), pixel_shader=palette, x=x, y=y))
