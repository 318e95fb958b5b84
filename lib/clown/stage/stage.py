"""All that a child sees, hears and presses."""

from clown.anatomy import CARDS
from clown.graphics.pack import prepare_for_a_full_heap
from clown.runtime import heap
from clown.runtime.allowance import SMALL_PICTURE_ROWS, Allowance
from clown.runtime.battery import BatteryWatch
from clown.runtime.clock import Clock
from clown.runtime.controls import Controls
from clown.runtime.dimmer import Dimmer
from clown.runtime.lights import Lights
from clown.runtime.sound import Sound

from .life import Life
from .prompts import Prompts
from .signs import Signs

TYPE_CHECKING = False
if TYPE_CHECKING:
    from clown.graphics.scene import Scene
    from clown.play import Play
    from hardware.device import Device


class Stage:
    def __init__(self, device: "Device", scene: "Scene", settings: dict[str, str]) -> None:
        self.device = device
        self.clock = Clock(device.started)
        if device.fingers:
            from .touch import Touch

            touch = Touch(device)
            self.controls = Controls(device.buttons, touch, device.fingers.hides_buttons)
        else:
            self.controls = Controls(device.buttons, None, False)
        self.sound = Sound(device.speaker, settings)
        self.lights = Lights(device)
        self.dimmer = Dimmer(device, self.lights, settings)
        self.battery = BatteryWatch(device.battery)
        self.allowance = Allowance()
        self._rows = device.display.height  # The scene may use so many.
        self._attach(scene)
        self.chosen = ""  # A menu names here what it points at, for `status`.
        self.gags_played: list[int] = []  # It has all since power-on, and the latest is last.

    def prepare_for(self, play: "Play | None") -> None:
        """Decide what the next screen can afford. Small pictures stay until the game has gone."""
        if not play:
            self._change_pictures(self.device.display.height)
            return
        table = play.game.players, len(play.game.figures), play.anatomy is CARDS
        self.allowance.decide(self.scene.height, *table)
        if self.allowance.needs_small_pictures:
            self._change_pictures(SMALL_PICTURE_ROWS)
            self.allowance.decide(self.scene.height, *table)
        if self.allowance.is_short:
            prepare_for_a_full_heap()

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

    def light(self, animal: int) -> None:
        """Let the board's lights show an animal's colour."""
        self.lights.show(self.colour(animal))

    def colour(self, animal: int) -> int:
        return self.scene.pack.number(f"light.{animal}")

    def _change_pictures(self, rows: int) -> None:
        """Change to the largest pictures that fit into so many of the display's rows."""
        if rows != self._rows:
            from clown.graphics.setup.tent import open_scene

            self._rows = 0  # If the heap runs out below, the next screen tries again.
            self.scene.pack.close()
            heap.tidy()
            scene = open_scene(self.device.display, rows)
            assert scene  # The display has had one before.
            self._attach(scene)
            self._rows = rows
            self.clear()
            heap.unload()

    def _attach(self, scene: "Scene") -> None:
        self.scene = scene
        self.prompts = Prompts(scene, self.controls, self.lights)
        self.signs = Signs(scene)
        self.life = Life(scene)
        if self.controls.touch:
            self.controls.touch.scene = scene
