"""Fits a simulated board with the display module and the buttons that an owner's settings imply.

The settings choose a module, its pins and which way up it is held. Where its glass lies in the
controller's memory, and in which colours, comes from modules.json, so a wrong value looks wrong.
An entry there has the memory order and the offsets with which such a module is driven upright,
and the CLOWN_DISPLAY_ROTATION that stands for holding it that way.
"""

import json
from pathlib import Path
from typing import Any

from ..hardware.displays import Panel, rotation
from ..hardware.setup.wiring import BUTTONS, Wiring

MODULES = json.loads(Path(__file__).with_name("modules.json").read_text())

_SPI_PINS = ("sck", "mosi", "dc", "cs", "backlight")
_I2C_PINS = ("scl", "sda")
_BUS_KEYS = ("DISPLAY_SCK", "DISPLAY_MOSI", "DISPLAY_SCL", "DISPLAY_SDA")
_BLUE_FIRST = 0x08
_FIRST_ADDRESS, _SECOND_ADDRESS = 0x3C, 0x3D


def fitted_module(of_kit: dict[str, Any] | None, wiring: Wiring) -> dict[str, Any]:
    """Return the kit's display, or a loose module if the settings describe another."""
    panel = Panel(wiring)
    glass = of_kit if of_kit and _is_the_kits(of_kit, panel, wiring) else _loose(panel, wiring)
    pins = {name: _pins(wiring, f"DISPLAY_{name.upper()}") for name in _SPI_PINS + _I2C_PINS}
    is_second = "".join(wiring.words("DISPLAY_ADDRESS")).endswith(("3D", "61", "7A"))
    return (
        {key: value for key, value in glass.items() if key not in pins}
        | {name: named[0] for name, named in pins.items() if named}
        | {"address": _SECOND_ADDRESS if is_second else _FIRST_ADDRESS}
        | {"lit_when_low": "LOW" in wiring.words("DISPLAY_BACKLIGHT")}
    )


def fitted_keys(on_board: dict[str, Any], wiring: Wiring) -> dict[str, Any]:
    """Return each button's name and its level when pressed, by its pin."""
    displays = [key for key in wiring.typed if key.startswith("DISPLAY_")]
    taken = {pin for key in displays for pin in _pins(wiring, key)}
    keys = {pin: key for pin, key in on_board.items() if pin not in taken}
    if wiring.kit != "none" and _is_own_wiring(wiring):  # she has no kit, and may not name A
        keys = {pin: key for pin, key in keys.items() if key[0] == "A"}
    for button in BUTTONS:
        if (key := f"BUTTON_{button}") in wiring.typed:
            for pin in _pins(wiring, key):
                _, level = keys.get(pin, (button, "HIGH" in wiring.words(key)))
                keys[pin] = [button, level]
    return keys


def _is_own_wiring(wiring: Wiring) -> bool:
    named = any(key in wiring.typed and wiring.words(key) for key in _BUS_KEYS)
    return named and not wiring.kit_is_named


def _is_the_kits(module: dict[str, Any], panel: Panel, wiring: Wiring) -> bool:
    is_alike = panel.module == "{controller} {width}x{height}".format(**module)
    is_turned = "DISPLAY_ROTATION" in wiring.typed and not wiring.kit_is_named
    return is_alike and not is_turned and not _is_own_wiring(wiring)


def _loose(panel: Panel, wiring: Wiring) -> dict[str, Any]:
    """Return the usual module of this controller and size, held as the owner says."""
    held = {"controller": panel.name, "width": panel.width, "height": panel.height}
    for name, turn in ((panel.module, 0), (f"{panel.name} {panel.height}x{panel.width}", 90)):
        if usual := MODULES.get(name):
            step = 180 if panel.controller.is_oled else 90
            degrees = usual["held_at"] + turn
            if "DISPLAY_ROTATION" in wiring.typed:
                degrees = rotation(wiring, degrees, step)
            asked = (degrees - usual["held_at"]) % 360
            fits = panel.width == panel.height or asked % 180 == turn
            return {**usual, **held, "rotation": asked if fits else turn}
    # Nothing is known of a glass of this size but what the settings say.
    related = next(usual for name, usual in MODULES.items() if name.startswith(panel.name))
    return held | {
        "memory": related["memory"],
        "order": panel.controller.memory_order | (0 if panel.bgr else _BLUE_FIRST),
        "column": panel.column,
        "row": panel.row,
        "rotation": panel.rotation,
        "inverted": panel.invert,
    }


def _pins(wiring: Wiring, key: str) -> list[str]:
    return [name.split(".")[-1] for name in wiring.pin_names(key)]
