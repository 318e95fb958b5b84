"""From power-on to the first picture, which needs little code, and on to the app."""

import os

from ..graphics.pack import FOLDER, Pack
from ..graphics.scene import Scene
from ..runtime import heap
from .sizes import choose_pack
from .tent import raise_tent

TYPE_CHECKING = False
if TYPE_CHECKING:
    from hardware.device import Device

    from ..app import App

_FIRST_BRIGHTNESS = 0.8  # until the settings have been read


def start(device: "Device") -> "App | None":
    """Return the app, or None if there can be no game. The screen then says why."""
    error: Exception | None = None
    try:
        scene = None if device.fault else _show_first_picture(device)
        if scene:
            from .opening import open_app

            if app := open_app(device, scene):
                return app
    except MemoryError as too_little:
        error = too_little
    except Exception as failure:  # A file that was cut short can fail in any way.
        print(repr(failure))
        error = ImportError()
    from ..breakdown import give_up

    give_up(device, error)
    return None


def _show_first_picture(device: "Device") -> Scene | None:
    width, height = device.display.width, device.display.height
    sizes = _pack_sizes()
    size = choose_pack(width, height, sizes)
    if not size:
        smallest = min(sizes, key=lambda size: size[0] * size[1])
        device.fault = (
            f"The {width}x{height} screen is under {smallest[0]}x{smallest[1]}. If it is"
            " sideways, change CLOWN_DISPLAY_ROTATION. If not, Clown needs a larger one."
        )
        return None
    if device.was_restarted():
        rows = heap.rows_after_running_out(height)
        size = choose_pack(width, rows, _pack_sizes(".pics")) or size
    scene = Scene(device.display, Pack(*size))
    raise_tent(scene, device.display)
    scene.spell_logo()
    scene.refresh()
    device.backlight(_FIRST_BRIGHTNESS)
    return scene


def _pack_sizes(ending: str = "") -> list[tuple[int, int]]:
    """Read them from the files' names. A pack that an install left out still has its name here."""
    names = [
        name.split(".")[0].split("x") for name in os.listdir(FOLDER[:-1]) if name.endswith(ending)
    ]
    return [(int(name[0]), int(name[-1])) for name in names if "".join(name).isdigit()]
