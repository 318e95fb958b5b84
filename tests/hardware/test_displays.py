"""Each controller shows the picture that was drawn, and a wrong choice shows another."""

import re

import numpy as np
import pytest

from clown_handheld.boards.fitting import MODULES
from clown_handheld.script.player import Player
from looking import FEATHER, MACROPAD, PICO, app, as_settings, looks_right, pixels, refit

I2C = "DISPLAY_SCL=GP5 DISPLAY_SDA=GP4"
OWN = "DISPLAY_SCK=GP18 DISPLAY_MOSI=GP19 DISPLAY_DC=GP16 DISPLAY_CS=GP17"
SQUARE = """KIT=none DISPLAY_SCK=GP10 DISPLAY_MOSI=GP11 DISPLAY_DC=GP8 DISPLAY_CS=GP9
DISPLAY_RESET=GP12 DISPLAY_BACKLIGHT=GP13 BUTTON_A=GP15"""


@pytest.fixture
def boot(switch_on):
    """On the hardware that `fitted` describes, or that the settings do."""

    def boot(settings, fitted=None, board=PICO, draw=True):
        handheld = switch_on(board, draw=draw, file=as_settings(fitted or settings))
        handheld.drive.files["settings.toml"] = as_settings(settings)
        handheld.wait(2500)
        return handheld

    return boot


@pytest.mark.parametrize("wiring", ["", OWN])
@pytest.mark.parametrize("module", [*MODULES, "ST7789 240x320", "ILI9341 240x320"])
def test_a_controller_and_a_size_suit_the_usual_module(boot, module, wiring):
    controller, width, height = module.replace("x", " ").split()
    size = f"DISPLAY_WIDTH={width} DISPLAY_HEIGHT={height}"
    handheld = boot(f"{wiring} DISPLAY_CONTROLLER={controller} {size}")
    assert handheld.status()["notices"] == []
    assert looks_right(handheld)


@pytest.mark.parametrize("degrees", [0, 90, 180, 270])
def test_a_square_st7789_gets_its_offset_however_it_is_held(boot, degrees):
    assert looks_right(boot(f"{SQUARE} DISPLAY_ROTATION={degrees}"))


@pytest.mark.parametrize(
    "mistake", ["DISPLAY_ROWSTART=0", "DISPLAY_COLSTART=2", "DISPLAY_BGR=off", "DISPLAY_INVERT=off"]
)
def test_the_glass_is_not_built_from_the_settings(boot, mistake):
    assert not looks_right(boot(f"{SQUARE} {mistake}"))


@pytest.mark.parametrize("extra", [I2C, "DISPLAY_HEIGHT=128", "DISPLAY_ROTATION=180"])
def test_an_sh1107_plays(boot, extra):
    handheld = boot(f"DISPLAY_CONTROLLER=SH1107 {extra}")
    assert Player(handheld).start()["notices"] == []
    assert looks_right(handheld)


@pytest.mark.parametrize(
    ("settings", "advice"),
    [
        ("KIT=ssd1306-i2c DISPLAY_SCL=GP4 DISPLAY_SDA=GP5", "GP5 and GP4"),
        ("DISPLAY_SCL=GP3 DISPLAY_SDA=GP4", "GP5 and GP4"),
        ("DISPLAY_SCK=GP4 DISPLAY_MOSI=GP5", "GP10 and GP11"),
        ("DISPLAY_SCK=GP2", "GP2 and GP3"),
    ],
)
def test_bus_pins_that_an_rp2_cannot_use_are_refused_with_some_that_it_can(boot, settings, advice):
    (notice,) = boot(settings).status()["notices"]
    assert "Invalid pins" in notice and advice in notice
    clock, data = ("SCL", "SDA") if "SCL" in settings else ("SCK", "MOSI")
    for pair in re.findall(r"(GP\d+) and (GP\d+)", notice):
        lines = f"DISPLAY_{clock}={pair[0]} DISPLAY_{data}={pair[1]} BUTTON_A=GP22"
        assert boot(lines, draw=False).status()["screen"] == "title", pair


@pytest.mark.parametrize(
    ("settings", "khz", "rotation"),
    [
        ("", 24_000, 270),
        ("SPEAKER=GP22 BUTTON_A=GP15,GP14", 24_000, 270),
        ("DISPLAY_WIDTH=240 DISPLAY_HEIGHT=240", 24_000, 270),
        ("KIT=pico-lcd-1.3", 62_500, 270),
        ("KIT=pico-lcd-1.3 DISPLAY_CONTROLLER=ST7789V", 62_500, 270),
        ("KIT=pico-lcd-1.3 DISPLAY_CONTROLLER=ili9341", 24_000, 0),
        ("KIT=misspelt", 24_000, 270),
        (OWN, 24_000, 0),
        ("DISPLAY_CONTROLLER=ili9341", 24_000, 0),
        ("DISPLAY_CONTROLLER=ili9341 DISPLAY_KHZ=40000 DISPLAY_ROTATION=180", 40_000, 180),
        (I2C, 355, 0),  # of 400 kHz, a ninth goes on acknowledgements
    ],
)
def test_only_a_named_kit_brings_its_speed(boot, settings, khz, rotation):
    display = app(boot(settings)).stage.device.display
    assert (display.bus.baudrate // 1000, display.rotation) == (khz, rotation)


@pytest.mark.parametrize(
    "settings",
    [
        "DISPLAY_CONTROLLER=st7735r",
        "DISPLAY_CONTROLLER=ili9341",
        "DISPLAY_CONTROLLER=sh1106",
        "DISPLAY_SCK=GP14",
        "DISPLAY_ROTATION=90",
    ],
)
def test_a_choice_is_right_for_its_module_and_wrong_for_another(boot, settings):
    assert looks_right(boot(settings))
    assert not looks_right(boot(settings, fitted="KIT=pico-lcd-1.3"))
    assert not looks_right(boot("", fitted=settings))


@pytest.mark.parametrize("bus", ["", I2C])
def test_the_oled_controllers_are_not_alike(boot, bus):
    ssd, sh = (f"{bus} DISPLAY_CONTROLLER={name}" for name in ("SSD1306", "SH1106"))
    assert looks_right(boot(ssd)) and looks_right(boot(sh))
    assert not looks_right(boot(ssd, fitted=sh)) and not looks_right(boot(sh, fitted=ssd))
    assert not looks_right(boot(sh, fitted=f"{bus} DISPLAY_CONTROLLER=SH1107"))
    assert not looks_right(boot(f"{sh} DISPLAY_INVERT=yes", fitted=sh))


def test_wrong_colours_are_swapped_or_negative(boot):
    right, kit = pixels(boot("")), "KIT=pico-lcd-1.3"
    assert np.array_equal(pixels(boot("DISPLAY_BGR=0", kit)), right[..., ::-1])
    assert np.abs(pixels(boot("DISPLAY_INVERT=no", kit)) + right - 255).max() <= 1


def test_a_module_with_no_cs_pin_works_with_no_settings(switch_on):
    handheld = switch_on(PICO, draw=True)
    refit(handheld, cs=None)
    Player(handheld).start()
    assert looks_right(handheld)


def test_a_module_with_no_cs_pin_is_dark_in_spi_mode_0(switch_on):
    handheld = switch_on(PICO, draw=True, display_cs="none")
    path = "hardware/displays/wired.py"
    handheld.drive.files[path] = handheld.drive.files[path].replace(b"=mode_3,", b"=0,")
    Player(handheld).start()
    assert not pixels(handheld).any()


@pytest.mark.parametrize(
    ("settings", "fitted", "levels"),
    [
        ("DISPLAY_BACKLIGHT=GP13,low", None, [0.8, 0.2, 0]),
        ("DISPLAY_BACKLIGHT=GP13,low SPEAKER=GP28", None, [1, 1, 0]),  # so it has no PWM
        ("", "DISPLAY_BACKLIGHT=GP13,low", [0.2, 0.8, 1]),
        ("DISPLAY_CONTROLLER=ssd1306", None, [0.8, 0.2, 0]),
        ("KIT=sh1106-i2c", None, [0.8, 0.2, 0]),
    ],
)
def test_it_dims_and_goes_dark(boot, settings, fitted, levels):
    handheld, seen = boot(settings, fitted, draw=False), []
    for wait in (500, 60_000, 240_000):
        handheld.wait(wait)
        seen.append(handheld.world.backlight)
    assert seen == levels


@pytest.mark.parametrize(("board", "settings"), [(MACROPAD, ""), (PICO, I2C)])
def test_an_oled_shows_one_bit_and_nothing_in_its_sleep(boot, board, settings):
    handheld = boot(settings, board=board)
    assert set(np.unique(pixels(handheld))) == {0, 255}
    handheld.wait(301_000)
    assert not pixels(handheld).any()
    handheld.press("A")
    handheld.wait(500)
    assert looks_right(handheld)


@pytest.mark.parametrize("address", ["0x3D", "61", "0x7a", None])
def test_an_oled_is_found_at_either_address(boot, address):
    typed = f" DISPLAY_ADDRESS={address}" if address else ""
    assert looks_right(boot(I2C + typed, fitted=I2C + " DISPLAY_ADDRESS=0x3d"))


@pytest.mark.parametrize(
    ("settings", "fitted", "notice"),
    [
        (I2C, "KIT=pico-lcd-1.3", "No display answers on I2C at 0x3c or 0x3d. Check its power"),
        (I2C + " DISPLAY_ADDRESS=0x3D", I2C, "No display answers on I2C at 0x3d."),
        (I2C + " DISPLAY_ADDRESS=7", None, "ADDRESS is wrong. Allowed: 0x3C, 0x3D."),
        (I2C + " DISPLAY_ROTATION=90", None, "ROTATION is wrong. Allowed: 0, 180."),
        (I2C + " DISPLAY_CONTROLLER=st7789", None, "name its pins marked SCL and SDA in"),
        ("DISPLAY_SDA=GP4", None, "Set CLOWN_DISPLAY_SCL"),
        ("DISPLAY_CONTROLLER=gc9a01", None, "ILI9341, SH1106, SH1107, SSD1306, ST7735R, ST7789."),
        ("DISPLAY_BGR=maybe", None, "BGR is wrong. Allowed: off, on."),
    ],
)
def test_a_mistake_is_named_once(boot, settings, fitted, notice):
    (found,) = boot(settings, fitted).status()["notices"]
    assert notice in found


def test_firmware_with_no_displays_on_i2c_says_so(boot):
    handheld = boot("DISPLAY_SCL=SCL DISPLAY_SDA=SDA", board="pybadge")
    assert "firmware has no displays on I2C" in handheld.serial


def after(handheld, program):
    """As if another program had run since the last reset."""
    files = handheld.drive.files
    files["code.py"] = f"import board, displayio\n{program}\n".encode() + files["code.py"]
    handheld.wait(2500)
    return handheld.status()


@pytest.mark.parametrize("degrees", [90, 180])
def test_a_display_that_was_left_turned_is_put_right(switch_on, degrees):
    handheld = switch_on(FEATHER)
    assert after(handheld, f"board.DISPLAY.rotation = {degrees}")["screen"] == "title"
    assert app(handheld).stage.device.display.rotation == 0


def test_an_unknown_board_keeps_its_firmware_s_rotation(switch_on):
    handheld = switch_on("meowbit_v121", button_a="BTNA")
    after(handheld, "board.DISPLAY.rotation = 180")
    assert app(handheld).stage.device.display.rotation == 180


def test_a_display_that_was_released_asks_for_a_reset(switch_on):
    (notice,) = after(switch_on(), "displayio.release_displays()")["notices"]
    assert "released the display. Press reset" in notice
