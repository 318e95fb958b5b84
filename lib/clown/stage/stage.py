"""All that a child sees, hears and presses."""

from ..runtime.battery import BatteryWatch
from ..runtime.clock import Clock
from ..runtime.controls import Controls
from ..runtime.dimmer import Dimmer
from ..runtime.lights import Lights
from ..runtime.sound import Sound
from .life import Life
from .prompts import Prompts
from .signs import Signs

TYPE_CHECKING = False
if TYPE_CHECKING:
    from hardware.device import Device

    from ..graphics.scene import Scene


class Stage:
    def __init__(
        self,
        device: "Device",
        scene: "Scene",
        settings: dict[str, str],
        positions: dict[str, bytes],
    ) -> None:
        self._positions = positions
        self.device = device
        self.scene = scene
        self.clock = Clock(device.started)
        if device.fingers:
            from .touch import Touch

            touch = Touch(device, scene)
            self.controls = Controls(device.buttons, touch, device.fingers.hides_buttons)
        else:
            self.controls = Controls(device.buttons, None, False)
        self.sound = Sound(device.speaker, settings)
        self.lights = Lights(device)
        self.dimmer = Dimmer(device, self.lights, settings)
        self.battery = BatteryWatch(device.battery)
        self.prompts = Prompts(scene, self.controls, self.lights)
        self.signs = Signs(scene)
        self.life = Life(scene)
        self.chosen = ""  # what a menu points at, for `status`
        self.gags_played: list[int] = []  # since power-on, the latest last

    def clear(self) -> None:
        """Make the stage ready for the next screen."""
        self.sound.stop()  # A note would drone on while that screen is loaded.
        self.lights.show(0)
        self.chosen = ""
        self.controls.a_acts_at_once = False
        self.controls.give_away([])
        self.life.clear()
        self.prompts.hide()
        self.prompts.own_keys = {}
        self.prompts.may_point = True
        self.signs.show_battery(self.battery.is_low)
        self.scene.wipe()

    def has_seen_gag(self, number: int) -> bool:
        return bytes([number]) in self._positions["album"]

    def put_gag_in_album(self, number: int) -> None:
        if not self.has_seen_gag(number):
            self._positions["album"] += bytes([number])

    def light(self, animal: int) -> None:
        """Let the board's lights show an animal's colour."""
        self.lights.show(self.colour(animal))

    def colour(self, animal: int) -> int:
        return self.scene.pack.number(f"light.{animal}")
