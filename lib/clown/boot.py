"""From power-on to the first picture, which needs little code, and on to the handheld."""

import gc
import os

from .artwork import SIZES
from .scene import Scene
from .status import give_up

TYPE_CHECKING = False
if TYPE_CHECKING:
    from hardware.device import Device

    from .handheld import Handheld

# Loaded one by one, with the garbage collected in between, so that what stays is packed tight and
# the free heap is in one piece. The label takes the most heap to compile, so it goes first.
_RESIDENT = """
adafruit_display_text adafruit_display_text.label engine
hardware.battery hardware.buttons hardware.chip hardware.lights hardware.speaker
clown.play clown.memory clown.controls clown.sound clown.power
clown.pictures clown.prompts clown.toy clown.handheld
"""


def start(device: "Device") -> "Handheld | None":
    """None if there can be no game. The screen then says why."""
    fault = device.fault or _screen_fault(device)
    if not fault:
        try:
            return _load(device)
        except MemoryError:
            fault = "This board has too little memory. Clown needs about 120 KB."
        except Exception as error:  # a file that was cut short can fail in any way
            print(repr(error))
            fault = "files are missing. Copy code.py, engine, hardware and lib again."
            if "adafruit_display_text" in str(error):
                fault = "Copy the folder adafruit_display_text from Adafruit's bundle into lib."
    give_up(device, device.problems + [fault])
    return None


def _fitting_sizes(device: "Device") -> list[tuple[int, int]]:
    return [s for s in SIZES if s[0] <= device.display.width and s[1] <= device.display.height]


def _screen_fault(device: "Device") -> str:
    if _fitting_sizes(device):
        return ""
    return (
        f"The {device.display.width}x{device.display.height} screen is under 160x128. Set"
        " CLOWN_DISPLAY_ROTATION = 90 if it is sideways, or CLOWN_DISPLAY_SCK etc. for an ST7789."
    )


def _load(device: "Device") -> "Handheld":
    gc.collect()  # the palettes stay for good, and should lie together
    scene = Scene(device.display, *_fitting_sizes(device)[0])
    scene.add_logo(scene.width // 2, scene.height * 3 // 5)
    scene.refresh()
    scene.clear()
    _check_files()
    for module in _RESIDENT.split():
        gc.collect()
        __import__(module)
    gc.collect()
    device.open_parts()
    gc.collect()
    from .handheld import Handheld
    from .restore import first_screen, load_memory

    memory = load_memory(device)
    return Handheld(device, scene, memory, first_screen(device, memory))


def _check_files() -> None:
    """A screen that was not copied should be missed now, not in the middle of a game."""
    if "files.txt" in os.listdir("/lib/clown"):
        with open("/lib/clown/files.txt") as manifest:
            for line in manifest:
                if not os.stat("/" + line.split()[-1])[6]:
                    raise OSError(line)
