"""From power-on to the first picture, which needs little code, and on to the app."""

from micropython import const

from clown.graphics.setup.tent import open_scene, pack_sizes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from clown.app import App
    from clown.graphics.scene import Scene
    from hardware.device import Device

_FIRST_BRIGHTNESS = const(0.8)  # This holds until the settings have been read.


def start(device: "Device") -> "App | None":
    """Return the app, or None if there can be no game. The screen then says why."""
    error: Exception | None = None
    try:
        scene = None if device.fault else _show_first_picture(device)
        if scene:
            from clown.runtime import heap

            heap.unload_setup()
            from .opening import open_app

            if app := open_app(device, scene):
                return app
    except MemoryError as too_little:
        error = too_little
    except Exception as failure:  # A file that was cut short can fail in any way.
        print(repr(failure))
        error = ImportError()
    from clown.breakdown import give_up

    give_up(device, error)
    return None


def _show_first_picture(device: "Device") -> "Scene | None":
    width, height = device.display.width, device.display.height
    scene = open_scene(device.display, height)
    if not scene:
        smallest = min(pack_sizes(), key=lambda size: size[0] * size[1])
        device.fault = (
            f"The {width}x{height} screen is under {smallest[0]}x{smallest[1]}. If it is"
            " sideways, change CLOWN_DISPLAY_ROTATION. If not, Clown needs a larger one."
        )
        return None
    scene.spell_logo()
    scene.refresh()
    device.backlight(_FIRST_BRIGHTNESS)
    return scene
