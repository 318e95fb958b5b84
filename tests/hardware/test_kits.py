"""A kit in one line, and whose pins win."""

import pytest

from clown_handheld import SOURCES
from clown_handheld.boards import KITS, wiring_of
from clown_handheld.drive.files import drive_files
from clown_handheld.script.player import Player
from looking import CLUE, MACROPAD, PICO, app, as_settings, looks_right, scene_of

T_DISPLAY = "lilygo_t_display_rp2040"
DISPLAY_PACK = """
DISPLAY_SCK=GP18 DISPLAY_MOSI=GP19 DISPLAY_DC=GP16 DISPLAY_CS=GP17 DISPLAY_BACKLIGHT=GP20
DISPLAY_WIDTH=240 DISPLAY_HEIGHT=135 DISPLAY_ROTATION=270 DISPLAY_ROWSTART=40 DISPLAY_COLSTART=53
BUTTON_A=GP12 BUTTON_B=GP13 BUTTON_START=GP14 BUTTON_SELECT=GP15
"""


def test_the_simulator_knows_every_kit():
    assert {path.stem for path in (SOURCES / "hardware" / "kits").iterdir()} == set(KITS)


@pytest.mark.parametrize("kit", KITS)
def test_a_kit_plays_from_a_drive_with_only_what_it_needs(switch_on, tmp_path, kit):
    (settings := tmp_path / "settings.toml").write_bytes(as_settings(f"KIT={kit}"))
    handheld = switch_on(PICO, draw=True, kit=kit)
    files = drive_files(PICO, settings=settings)
    assert sum(path.endswith(".toml") for path in files) == 2
    handheld.drive.files = files | {"settings.toml": settings.read_bytes()}
    status = Player(handheld).start()
    assert (status["screen"], status["notices"], status["backlight"]) == ("dice", [], 0.8)
    assert looks_right(handheld)
    assert (scene_of(handheld).width, scene_of(handheld).height) == handheld.screenshot().size


@pytest.mark.parametrize("kit", KITS)
def test_a_kit_has_its_own_buttons_and_no_others(switch_on, kit):
    handheld = switch_on(PICO, kit=kit, self_test=1)
    Player(handheld).until_asked()
    assert set(app(handheld).stage.device.buttons.names) == set(handheld.buttons)
    for button in handheld.buttons:
        handheld.press(button)
        assert handheld.serial.endswith(f"Self-test: button {button}\n")


@pytest.mark.parametrize(
    "mistake", ["DISPLAY_ROWSTART=1", "DISPLAY_ROTATION=90", "DISPLAY_BGR=on", "DISPLAY_INVERT=1"]
)
def test_beside_a_kit_s_name_a_wrong_setting_looks_wrong(switch_on, mistake):
    handheld = switch_on(PICO, draw=True, file=as_settings(f"KIT=pico-lcd-1.44 {mistake}"))
    Player(handheld).start()
    assert not looks_right(handheld)


@pytest.mark.parametrize(
    ("typed", "kit"),
    [
        ("Waveshare Pico-LCD-1.14", "pico-lcd-1.14"),
        ("waveshare_pico_lcd_1_44", "pico-lcd-1.44"),
        ("'Pico LCD 2.0'", "pico-lcd-2"),
        ("Pimoroni Pico Display Pack 2.0", "pico-display-pack-2"),
        ("pico-display", "pico-display-pack"),
        ("None", "none"),
    ],
)
def test_a_name_may_be_typed_as_on_the_box(typed, kit):
    assert wiring_of(PICO, f"clown_kit = {typed}".encode()).kit == kit


@pytest.mark.parametrize("installed_for", [None, PICO])
def test_a_wrong_name_lists_the_right_ones_and_the_game_plays(switch_on, installed_for):
    handheld = switch_on(PICO)
    handheld.drive.files = drive_files(installed_for) | {"settings.toml": b"CLOWN_KIT = lcd-1.8"}
    (notice,) = Player(handheld).until(lambda status: status["screen"] == "title")["notices"]
    assert notice == f"CLOWN_KIT is wrong. Allowed: {', '.join(sorted(KITS))}, none."


@pytest.mark.parametrize("kit", ["pico-lcd-2", "ssd1306-i2c"])
def test_a_kit_for_another_board_is_blamed_on_a_display_that_still_works(switch_on, kit):
    handheld = switch_on(CLUE, kit=kit)
    handheld.wait(1000)
    (notice,) = handheld.status()["notices"]
    assert notice.startswith("CLOWN_KIT: this board has no pin GP")
    assert handheld.loader.modules["board"].DISPLAY is not None


def test_a_kit_that_was_not_installed_is_asked_for(switch_on):
    handheld = switch_on(PICO)
    handheld.drive.files = drive_files(PICO) | {"settings.toml": b"CLOWN_KIT = pico-lcd-2"}
    handheld.wait(1000)
    (notice,) = handheld.status()["notices"]
    assert notice == "The kit pico-lcd-2 is not on this drive. Run clown install again."


def test_a_pack_s_pins_in_the_owner_s_file_win_over_the_profile_s(switch_on):
    handheld = switch_on(PICO, draw=True, kit="pico-display-pack")
    handheld.drive.files["settings.toml"] = as_settings(DISPLAY_PACK)
    assert Player(handheld).start()["notices"] == []
    assert looks_right(handheld)


@pytest.mark.parametrize(
    ("board", "settings", "buttons"),
    [
        (PICO, "KIT=pico-display-pack BUTTON_A=GP13", "A SELECT START"),
        (PICO, "KIT=pico-display-pack SPEAKER=board.GP7", "A B SELECT START"),
        (PICO, "KIT=pico-lcd-2 BUTTON_START=GP2 SPEAKER=GP17", "A START"),
        (PICO, "KIT=none DISPLAY_SCL=GP11 DISPLAY_SDA=GP10 BUTTON_A=GP0", "A"),
        (PICO, "KIT=ssd1306-i2c DISPLAY_SCK=GP2 DISPLAY_MOSI=GP3 DISPLAY_DC=GP4", "A B"),
        (PICO + "_w", "KIT=pico-lcd-2 BATTERY=VOLTAGE_MONITOR", "A B SELECT START"),
        (PICO, "KIT=pico-lcd-2 BUTTON_UP=A3", "A B UP SELECT START"),  # the battery's other name
        (T_DISPLAY, "SPEAKER=GP7", "A"),
        (MACROPAD, "BUTTON_SELECT=KEY10", "A B LEFT RIGHT UP DOWN SELECT START"),
    ],
)
def test_a_lower_layer_s_pin_gives_way_silently(switch_on, board, settings, buttons):
    handheld = switch_on(board, file=as_settings(settings))
    status = Player(handheld).start()
    assert (status["screen"], status["notices"]) == ("dice", [])
    assert app(handheld).stage.device.buttons.names == buttons.split()


OWN = "DISPLAY_SCK=GP18 DISPLAY_MOSI=GP19 DISPLAY_DC=GP16 DISPLAY_CS=GP17"
EVERY_BUTTON = "A B LEFT RIGHT UP DOWN SELECT START"


@pytest.mark.parametrize(
    ("settings", "buttons"),
    [
        (f"{OWN} BUTTON_A=GP6 BUTTON_B=GP7 BUTTON_START=GP8", "A B START"),
        (OWN, "A"),
        ("DISPLAY_SCL=GP5 DISPLAY_SDA=GP4 BUTTON_B=GP14", "A B"),
        ("SPEAKER=GP22", EVERY_BUTTON),
        ("BUTTON_A=GP15,GP14", EVERY_BUTTON),
        ("DISPLAY_CS=none", EVERY_BUTTON),
        ("DISPLAY_CONTROLLER=ILI9341", EVERY_BUTTON),
        ("KIT=pico-lcd-1.3 DISPLAY_SCK=GP14", EVERY_BUTTON),
    ],
)
def test_own_wiring_gets_no_buttons_from_a_kit_that_was_never_named(switch_on, settings, buttons):
    handheld = switch_on(PICO + "2", file=as_settings(settings))
    assert Player(handheld).start()["notices"] == []
    assert (
        set(app(handheld).stage.device.buttons.names) == set(handheld.buttons) == {*buttons.split()}
    )


def test_own_wiring_drives_no_pin_that_was_not_named(switch_on):
    handheld = switch_on(PICO, file=as_settings(OWN))
    Player(handheld).start()
    board = handheld.loader.modules["board"]
    assert not (board.GP12.in_use or board.GP13.in_use)


def test_nothing_takes_the_pin_that_powers_a_display(switch_on):
    handheld = switch_on(T_DISPLAY, speaker="GP22")
    (notice,) = Player(handheld).until(lambda status: status["screen"] == "title")["notices"]
    assert "GP22 is in use by CLOWN_DISPLAY_POWER" in notice
    assert not handheld.loader.modules["board"].TFT_POWER.in_use


def test_a_pack_s_led_is_lit_by_low_pins(switch_on):
    handheld = switch_on(PICO, kit="pico-display-pack")
    handheld.wait(1000)
    for colour, levels in ((0xFF0000, [False, True, True]), (0, [True] * 3)):
        app(handheld).stage.device.lights.show(colour)
        assert [handheld.world.levels[pin] for pin in handheld.world.facts["rgb_led"]] == levels


@pytest.mark.parametrize(
    ("lines", "cause"),
    [
        ("SPEAKER=GP9", "pin GP9 is in use by CLOWN_DISPLAY_CS"),
        ("DISPLAY_SCL=GP18 DISPLAY_SDA=GP19 DISPLAY_DC=GP16", "with a DC pin is on SPI"),
        ("DISPLAY_CONTROLLER=ST7735 DISPLAY_HEIGHT=80", "shows at most 132x162"),
        ("DISPLAY_CONTROLLER=ILI9341 DISPLAY_ROTATION=90", "shows at most 240x320"),
        ("DISPLAY_ROTATION=-90", "Allowed: 0, 90, 180, 270"),
        ("DISPLAY_RST=GP12", "KIT, and the pins in the manual"),
    ],
)
def test_wiring_that_would_spoil_the_picture_is_named(switch_on, lines, cause):
    handheld = switch_on(PICO, file=as_settings(lines))
    handheld.wait(3000)
    assert cause in " ".join(handheld.status()["notices"])


def test_a_wired_display_s_key_on_a_built_in_one_is_named(switch_on):
    (notice,) = Player(switch_on(CLUE, display_invert=1)).until_asked()["notices"]
    assert "CLOWN_DISPLAY_INVERT is only for a wired display" in notice


def test_a_backlight_may_be_called_active_low(switch_on):
    status = Player(switch_on(PICO, display_backlight="GP13 active low")).until_asked()
    assert (status["screen"], status["backlight"]) == ("title", 0.8)


def test_a_wired_display_can_replace_a_built_in_one(switch_on):
    pins = "DISPLAY_SCK=SCK DISPLAY_MOSI=MOSI DISPLAY_DC=D5 DISPLAY_CS=D6"
    status = Player(switch_on("pybadge", file=as_settings(pins))).until_asked()
    assert (status["screen"], status["notices"]) == ("title", [])
