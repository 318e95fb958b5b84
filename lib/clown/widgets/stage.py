"""All that a child sees, hears and presses."""

from ..graphics.scene import Scene
from ..graphics.text import Text
from ..runtime.controls import Controls
from ..runtime.power import Power
from ..runtime.sound import Sound
from .gags import Gags
from .life import Life
from .prompts import Prompts
from .words import Words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from engine import Die
    from hardware.device import Device


class Stage:
    def __init__(
        self, device: "Device", scene: Scene, settings: dict[str, str], new_die: "Callable[[], Die]"
    ) -> None:
        self.scene = scene
        self.controls = Controls(device.buttons)
        self.power = Power(device, settings)
        self.prompts = Prompts(scene, self.controls, self.power)
        self.life = Life(scene)
        self.sound = Sound(device.speaker, settings)
        self.gags = Gags(scene, self.sound, new_die)
        self.words = Words(settings)

    def clear(self) -> None:
        """For the next screen."""
        self.sound.stop()  # a note would drone on while that is loaded
        self.power.light(0)
        self.controls.start_pauses = True
        self.life.clear()
        self.prompts.hide()
        self.prompts.own_keys = {}
        self.prompts.show_battery(self.power.battery_low)
        self.scene.wipe()

    def light(self, seat: int) -> None:
        self.power.light(self.colour(seat))

    def colour(self, seat: int) -> int:
        return self.scene.pack.number(f"light.{seat}")

    def add_caption(self) -> Text:
        """The line of text on the floor."""
        number = self.scene.pack.number
        return Text(self.scene, number("caption_x"), number("caption_foot"), number("caption_ink"))
