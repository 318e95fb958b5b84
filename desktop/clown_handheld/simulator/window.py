"""The handheld in a window, in real time, with keyboard, mouse and sound."""

import contextlib
import functools
import io
import os
from collections.abc import Callable, Iterator

import numpy as np

from .. import ClownError
from .simulator import Simulator

with contextlib.redirect_stdout(io.StringIO()):
    import pygame  # it prints a greeting

_KEYS = {
    "A": ("Space", (pygame.K_SPACE, pygame.K_a)),
    "B": ("B", (pygame.K_b, pygame.K_BACKSPACE)),
    "UP": ("arrow", (pygame.K_UP,)),
    "DOWN": ("arrow", (pygame.K_DOWN,)),
    "LEFT": ("arrow", (pygame.K_LEFT,)),
    "RIGHT": ("arrow", (pygame.K_RIGHT,)),
    "START": ("Enter", (pygame.K_RETURN,)),
    "SELECT": ("Tab", (pygame.K_TAB,)),
}
_COLOURS = {"A": "#2e9e44", "B": "#d8362c"}
_WIDTH, _TALLEST, _BAR_HEIGHT = 720, 560, 64
_LONGEST_STEP_MS = 50  # on a slow PC the game slows down rather than jumps
_SAMPLE_RATE = 22050


def open_window(simulator: Simulator, after_each_frame: Callable[[], None]) -> None:
    """Returns when the window is closed."""
    simulator.wait(1)  # the display is set up by now, so its size is known
    try:
        window, loudspeaker, clock = _Window(simulator), _Loudspeaker(), pygame.time.Clock()
        while window.take_input():
            simulator.wait(min(clock.tick(60), _LONGEST_STEP_MS))
            world = simulator.world
            loudspeaker.sound(world.hertz if world.amplifier() else 0, world.loudness)
            window.draw()
            after_each_frame()
    finally:
        pygame.quit()


class _Window:
    def __init__(self, simulator: Simulator) -> None:
        self._simulator = simulator
        width, height = simulator.screenshot().size
        zoom = min(_WIDTH // width, _TALLEST // height)
        self._screen = pygame.Rect((_WIDTH - width * zoom) // 2, 0, width * zoom, height * zoom)
        self._surface = _open_surface((_WIDTH, self._screen.bottom + _BAR_HEIGHT))
        pygame.display.set_caption(f"Clown on a simulated {simulator.world.facts['name']}")
        pygame.font.init()
        self._font = pygame.font.Font(None, 22)
        pitch = _WIDTH // len(_KEYS)
        left = (_WIDTH - pitch * len(simulator.buttons)) // 2
        self._buttons = {
            name: pygame.Rect(
                left + pitch * index, self._screen.bottom, pitch, _BAR_HEIGHT
            ).inflate(-6, -12)
            for index, name in enumerate(simulator.buttons)
        }
        self._clicked: list[str] = []

    def take_input(self) -> bool:
        """False once the user has closed the window."""
        for event in pygame.event.get():
            if event.type == pygame.QUIT or (
                event.type == pygame.KEYDOWN and event.key == pygame.K_ESCAPE
            ):
                return False
            going_down = event.type in (pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN)
            for name in self._buttons_of(event):
                (self._simulator.down if going_down else self._simulator.up)(name)
                self._simulator.wait(10)  # so that the key scan sees even the briefest tap
        return True

    def draw(self) -> None:
        world, picture = self._simulator.world, self._simulator.screenshot()
        panel = pygame.image.frombytes(picture.tobytes(), picture.size, "RGB")
        lit = (
            255
            if not world.backlight and self._simulator.shows_console()
            else int(255 * world.backlight**0.4)
        )
        panel.fill((lit, lit, lit), special_flags=pygame.BLEND_MULT)
        self._surface.fill("#17141f")
        self._surface.blit(pygame.transform.scale(panel, self._screen.size), self._screen)
        for name, rect in self._buttons.items():
            colour = "#a89a40" if name in world.held else _COLOURS.get(name, "#45425a")
            pygame.draw.rect(self._surface, colour, rect, border_radius=12)
            for text, rise in ((name, 10), (_KEYS[name][0], -12)):
                label = self._font.render(text, True, "white" if rise > 0 else "#dddddd")
                self._surface.blit(
                    label, label.get_rect(center=(rect.centerx, rect.centery - rise))
                )
        pygame.display.flip()

    def _buttons_of(self, event: pygame.event.Event) -> list[str]:
        if event.type in (pygame.KEYDOWN, pygame.KEYUP):
            return [name for name in self._buttons if event.key in _KEYS[name][1]]
        if event.type not in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP) or event.button != 1:
            return []
        if event.type == pygame.MOUSEBUTTONDOWN:
            self._clicked = [
                name for name, rect in self._buttons.items() if rect.collidepoint(event.pos)
            ]
        return self._clicked


@contextlib.contextmanager
def _trying_a_driver() -> Iterator[None]:
    """Ignores a failure, and the lines that SDL's own libraries print about it."""
    stderr = os.dup(2)
    with open(os.devnull, "w") as nowhere, contextlib.suppress(pygame.error):
        os.dup2(nowhere.fileno(), 2)
        try:
            yield
        finally:
            os.dup2(stderr, 2)
            os.close(stderr)


def _open_surface(size: tuple[int, int]) -> pygame.Surface:
    with _trying_a_driver():
        pygame.display.init()
        # With no screen, SDL falls back on a driver that shows nothing.
        if (
            pygame.display.get_driver() not in ("offscreen", "dummy")
            or "SDL_VIDEODRIVER" in os.environ
        ):
            return pygame.display.set_mode(size)
    raise ClownError(
        "there is no screen to open a window on; `clown play --script FILE` needs none"
    )


class _Loudspeaker:
    """Silent where the PC has no sound device."""

    def __init__(self) -> None:
        self._playing = (0, 0)
        with _trying_a_driver():
            pygame.mixer.init(_SAMPLE_RATE, -16, 1, 256, allowedchanges=0)

    def sound(self, hertz: int, loudness: int) -> None:
        if pygame.mixer.get_init() and (hertz, loudness) != self._playing:
            self._playing = hertz, loudness
            pygame.mixer.fadeout(8)
            if hertz:
                pygame.mixer.Sound(buffer=_one_second_of(hertz, loudness)).play(-1, fade_ms=4)


@functools.lru_cache(maxsize=64)
def _one_second_of(hertz: int, loudness: int) -> bytes:
    wave = np.tanh(2 * np.sin(2 * np.pi * hertz * np.arange(_SAMPLE_RATE) / _SAMPLE_RATE))
    return bytes((wave * min(loudness, 0x7FFF)).astype(np.int16).tobytes())
