"""The simulator and real firmware, at the same buttons. These need CLOWN_FIRMWARE."""

from contextlib import ExitStack
from pathlib import Path

import pytest

from clown_handheld.boards import KITS
from clown_handheld.drive.files import drive_files
from clown_handheld.emulator.emulator import Emulator
from clown_handheld.emulator.firmware import read_firmware
from clown_handheld.script.player import Player
from clown_handheld.simulator.simulator import Simulator
from looking import PICO, as_settings, pixels

SCRIBBLE = Path(__file__).parents[2] / "data" / "scribble.py"
# A fair one takes in the timing of presses, which differs.
LOADED_DIE = b"Die.roll = lambda die: 3\nDie.below = lambda die, bound: 2 % bound\n"
# When a star twinkles or a clown blinks depends on how long the screen took to load.
NO_FIDGETS = b"Life.advance = lambda life, elapsed: False\n"
SETTLING_MS = 2500  # By then the title's clown has arrived, even where it has to be compiled.


@pytest.fixture
def both(firmware_image, tmp_path):
    firmware = read_firmware(firmware_image)
    with ExitStack() as stack:

        def make(files=None, settings=None):
            if not files:
                (path := tmp_path / "settings.toml").write_bytes(settings or b"")
                files = drive_files(firmware.board_id, settings=path)
                files["engine/die.py"] += LOADED_DIE
                files["lib/clown/stage/life.py"] += NO_FIDGETS
            simulator = stack.enter_context(Simulator(firmware.board_id, settings=settings))
            simulator.drive.files = files | {"settings.toml": settings or b""}
            return simulator, stack.enter_context(Emulator(firmware, files, settings=settings))

        yield make


def sent_by_a_press(handheld, button, milliseconds):
    before = handheld.status()["bus_bytes"]
    handheld.press(button)
    handheld.wait(milliseconds)
    return handheld.status()["bus_bytes"] - before


def differing_pixels(simulator, emulator):
    """The two widen a colour's five or six bits differently."""
    return int((pixels(simulator) >> 3 != pixels(emulator) >> 3).any(axis=2).sum())


def test_random_changes_send_the_same_bytes_and_pixels(both):
    simulator, emulator = handhelds = both(
        {"code.py": SCRIBBLE.read_bytes()}, b"CLOWN_DISPLAY_INVERT = off"
    )
    for handheld in handhelds:
        handheld.wait(4000)
    for _ in range(60):
        assert sent_by_a_press(simulator, "A", 400) == sent_by_a_press(emulator, "A", 400)
        assert differing_pixels(simulator, emulator) == 0


def test_the_menus_send_the_same_bytes_and_pixels(both):
    """Motions have fewer frames on the firmware, so bytes are compared where nothing glides."""
    simulator, emulator = handhelds = both()
    for handheld in handhelds:
        Player(handheld).until_asked()
    for button in ["A", "RIGHT", "B", *["RIGHT"] * 4, "A", "B", "LEFT"]:
        for handheld in handhelds:
            Player(handheld).press(button)
            handheld.wait(SETTLING_MS)
        assert differing_pixels(simulator, emulator) == 0, button
    for handheld in handhelds:
        assert Player(handheld).hold()["screen"] == "parents"
    for _ in range(14):
        assert sent_by_a_press(simulator, "DOWN", 700) == sent_by_a_press(emulator, "DOWN", 700) > 0
        assert differing_pixels(simulator, emulator) == 0


def test_each_question_of_a_game_looks_the_same(both):
    simulator, emulator = handhelds = both()
    for handheld in handhelds:
        Player(handheld).start()
    for button in ["A", "A", "A", "START", "A"]:
        assert Player(simulator).press(button)["screen"] == Player(emulator).press(button)["screen"]
        assert differing_pixels(simulator, emulator) == 0, button


@pytest.mark.parametrize(
    "settings",
    [
        *(f"KIT={kit}" for kit in KITS),
        *(f"DISPLAY_CONTROLLER={name}" for name in ("st7735r", "ili9341", "ssd1306", "sh1106")),
        "DISPLAY_CONTROLLER=sh1107",
        "DISPLAY_CONTROLLER=sh1107 DISPLAY_SCL=GP5 DISPLAY_SDA=GP4",
        "DISPLAY_CS=none DISPLAY_BACKLIGHT=GP13,low DISPLAY_BGR=off DISPLAY_INVERT=off",
        "KIT=pico-lcd-1.14 DISPLAY_ROTATION=90 DISPLAY_BGR=off DISPLAY_INVERT=off",  # all wrong
    ],
)
def test_each_kit_and_controller_looks_the_same(both, firmware_image, settings):
    if read_firmware(firmware_image).board_id != PICO:
        pytest.skip("these are for a Pico")
    simulator, emulator = handhelds = both(settings=as_settings(settings))
    for handheld in handhelds:
        Player(handheld).until_asked()
        handheld.wait(SETTLING_MS)
        assert Player(handheld).press("A")["backlight"] == pytest.approx(0.8, abs=0.01)
        handheld.wait(SETTLING_MS)
    assert pixels(emulator).any()
    assert differing_pixels(simulator, emulator) == 0
