"""Gives a `Device` its settings and its parts."""

import board

from ..displays import is_wired
from .wiring import PIN_ERRORS, Wiring, explain, read_settings

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..device import Device


def assemble(device: "Device") -> None:
    device.settings = read_settings(device.problems)
    try:
        wiring = Wiring(board, device.settings or {}, device.problems)
        if is_wired(wiring):
            from ..displays.wired import reset_display
        else:
            from ..displays.built_in import reset_display
        open_display = reset_display(wiring)
        _open_parts(device, wiring)  # Meanwhile the display finishes its reset.
        device.display, device.dims, device.is_oled = open_display()
        device.display.auto_refresh = False  # It would draw half-changed scenes.
    except PIN_ERRORS as error:
        device.fault = explain("DISPLAY_ pins", error)


def _open_parts(device: "Device", wiring: Wiring) -> None:
    from . import parts

    device.learns_buttons = wiring.lacks_button_a()
    if device.learns_buttons:
        from .pin_names import add_speaker

        add_speaker(wiring)
    device.buttons = parts.open_buttons(wiring)
    device.speaker = parts.open_speaker(wiring)
    device.lights = parts.open_lights(wiring)
    device.battery = parts.open_battery(wiring)
