"""The handheld in a window, in real time, with keyboard, mouse and sound."""

import os
from collections.abc import Callable

from .. import ClownError
from .case import Case, Size, usual_size
from .loudspeaker import Loudspeaker
from .sdl import pygame, trying_a_driver
from .simulator import Simulator

_KEYS = {
    pygame.K_SPACE: "A",
    pygame.K_a: "A",
    pygame.K_b: "B",
    pygame.K_BACKSPACE: "B",
    pygame.K_UP: "UP",
    pygame.K_DOWN: "DOWN",
    pygame.K_LEFT: "LEFT",
    pygame.K_RIGHT: "RIGHT",
    pygame.K_RETURN: "START",
    pygame.K_TAB: "SELECT",
}
_FULL_SCREEN_KEYS = (pygame.K_F11, pygame.K_f)  # A Mac keeps F11 for itself.
_SMALLEST_WINDOW = (320, 180)
_FRAMES_A_SECOND = 60
_LONGEST_STEP_MS = 50  # On a slow PC, the game slows down rather than jumps.
_KEY_SCAN_MS = 10
_EYE_GAMMA = 0.4  # A backlight looks brighter than its share of power.


def open_window(simulator: Simulator, after_each_frame: Callable[[], None]) -> None:
    """Play until the window is closed."""
    simulator.wait(1)  # The display is set up by now, so its size is known.
    try:
        window, loudspeaker, clock = Window(simulator), Loudspeaker(), pygame.time.Clock()
        while window.take_input():
            simulator.wait(min(clock.tick(_FRAMES_A_SECOND), _LONGEST_STEP_MS))
            world = simulator.world
            loudspeaker.sound(world.hertz if world.amplifier() else 0, world.loudness)
            window.draw()
            after_each_frame()
    finally:
        pygame.quit()


class Window:
    def __init__(self, simulator: Simulator) -> None:
        self._simulator = simulator
        self._panel = simulator.screenshot().size
        title = f"Clown on a simulated {simulator.world.facts['name']}"
        self.frame = _open_frame(title, usual_size(self._panel))
        pygame.font.init()
        self.case = Case(self.frame.size, self._panel, simulator.buttons)
        self.is_full_screen = False
        self._clicked: str | None = None
        self._is_touching = False
        self._shown: object = None

    def take_input(self) -> bool:
        """Pass keys and clicks on to the handheld. Return False once the user has closed it."""
        for event in pygame.event.get():
            key_down = event.key if event.type == pygame.KEYDOWN else None
            if event.type == pygame.WINDOWSIZECHANGED:
                self._shown = None
            if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
                return False
            if key_down == pygame.K_ESCAPE and not self.is_full_screen:
                return False
            if key_down in (pygame.K_ESCAPE, *_FULL_SCREEN_KEYS):
                self._switch_full_screen()
            elif self._is_finger(event):
                self._touch(event)
            elif (button := self._button_of(event)) in self._simulator.buttons:
                is_down = event.type in (pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN)
                (self._simulator.down if is_down else self._simulator.up)(button)
                self._simulator.wait(_KEY_SCAN_MS)  # The scan then sees even the briefest tap.
        return True

    def draw(self) -> None:
        surface = self.frame.get_surface()
        if surface.size != self.case.size:
            self.case = Case(surface.size, self._panel, self._simulator.buttons)
        picture, held = self._lit_picture(), self._simulator.world.held
        # Enlarging takes longer than all else in a frame, so it is done only for a change.
        shown = self.case, pygame.image.tobytes(picture, "RGB"), set(held)
        if shown != self._shown:
            self._shown = shown
            self.case.draw(surface, picture, held)
        self.frame.flip()

    def _lit_picture(self) -> pygame.Surface:
        simulator, shot = self._simulator, self._simulator.screenshot()
        picture = pygame.image.frombytes(shot.tobytes(), shot.size, "RGB")
        # A message on the console must be readable even if the backlight never came on.
        backlight = simulator.world.backlight or float(simulator.shows_console())
        picture.fill([int(255 * backlight**_EYE_GAMMA)] * 3, special_flags=pygame.BLEND_MULT)
        return picture

    def _switch_full_screen(self) -> None:
        self.is_full_screen = not self.is_full_screen
        if self.is_full_screen:
            self.frame.set_fullscreen(desktop=True)
        else:
            self.frame.set_windowed()

    def _is_finger(self, event: pygame.event.Event) -> bool:
        """Tell whether the mouse has come down on the panel, or is let go after that."""
        if event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            return self.case.screen.collidepoint(event.pos)
        is_let_go = event.type == pygame.MOUSEBUTTONUP and event.button == pygame.BUTTON_LEFT
        return is_let_go and self._is_touching

    def _touch(self, event: pygame.event.Event) -> None:
        screen, (width, height) = self.case.screen, self._panel
        x = (event.pos[0] - screen.left) * width // screen.width
        y = (event.pos[1] - screen.top) * height // screen.height
        self._is_touching = event.type == pygame.MOUSEBUTTONDOWN
        self._simulator.touch(x, y, self._is_touching)

    def _button_of(self, event: pygame.event.Event) -> str | None:
        if event.type in (pygame.KEYDOWN, pygame.KEYUP):
            return _KEYS.get(event.key)
        is_click = event.type in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)
        if not is_click or event.button != pygame.BUTTON_LEFT:
            return None
        if event.type == pygame.MOUSEBUTTONDOWN:
            self._clicked = self.case.button_at(event.pos)
        return self._clicked


def _open_frame(title: str, size: Size) -> pygame.Window:
    with trying_a_driver():
        pygame.display.init()
        # With no screen, SDL falls back on a driver that shows nothing.
        shows_nothing = pygame.display.get_driver() in ("offscreen", "dummy")
        if not shows_nothing or "SDL_VIDEODRIVER" in os.environ:
            frame = pygame.Window(title, size, resizable=True)
            frame.minimum_size = _SMALLEST_WINDOW
            return frame
    raise ClownError(
        "there is no screen to open a window on; `clown play --script FILE` needs none"
    )
