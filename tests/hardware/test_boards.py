"""One drive for every board."""

import ast
import re
from importlib import metadata

import pytest

from clown_handheld.boards import BOARDS, SUPPORTED, wiring_of
from clown_handheld.drive.files import drive_files
from clown_handheld.script.player import Player
from clown_handheld.script.tour import SETTINGS, tour
from looking import CLUE, FEATHER, MACROPAD, PICO, PICOSYSTEM, WIO, app, pixels, places, scene_of

WITHOUT_A_GAUGE = (CLUE, MACROPAD, WIO, "raspberry_pi_pico_w", "raspberry_pi_pico2_w")


def test_twelve_boards_are_supported():
    assert len(SUPPORTED) == 12
    assert set(SUPPORTED) < set(BOARDS)


@pytest.mark.parametrize("board", [*SUPPORTED, "one button"])
def test_every_game_and_screen_works_within_the_stack(switch_on, board):
    one_button = board == "one button"
    extra = b"CLOWN_BUTTON_B = none" if one_button else b""
    handheld = switch_on(CLUE if one_button else board, file=SETTINGS + extra)
    handheld.watches_stack = board in ("pybadge", PICO, "one button")
    tour(Player(handheld, one_button=one_button, glance_ms=300))
    assert handheld.status()["notices"] == []


@pytest.mark.parametrize("board", SUPPORTED)
def test_a_profile_names_only_pins_of_the_board_s_stubs(board):
    stubs = metadata.distribution("circuitpython-stubs")
    tree = ast.parse(stubs.locate_file(f"board_definitions/{board}/__init__.pyi").read_text())
    assigned = [node for node in tree.body if isinstance(node, ast.AnnAssign)]
    pins = {node.target.id for node in assigned if ast.unparse(node.annotation).endswith("Pin")}
    wiring, not_pins = wiring_of(board, None), ("SHIFT_BUTTONS", "LABELS")
    named = {w for key in wiring.inherited if key not in not_pins for w in wiring.pin_names(key)}
    named = {word for word in named if not word.isdigit()} - {"MAX17048"}
    assert named
    assert named <= pins


@pytest.mark.parametrize("board", SUPPORTED)
def test_four_players_finish_a_game_with_button_a_alone(switch_on, board):
    player = Player(switch_on(board, players=4), glance_ms=300)
    status = player.start()
    while status["screen"] != "winners":
        status = player.press("A")
    assert (len(status["figures"]), status["over"], status["notices"]) == (4, True, [])


@pytest.mark.parametrize("board", SUPPORTED)
def test_the_self_test_reports_each_part_and_each_button(switch_on, board):
    handheld = switch_on(board, self_test=1, draw=True)
    assert Player(handheld).until_asked()["screen"] == "self_test"
    facts = BOARDS[board]
    assert bool(handheld.world.hertz) == bool(facts["speaker"])
    for button in handheld.buttons:
        handheld.press(button)
        assert handheld.serial.endswith(f"Self-test: button {button}\n")
    for finding in ("firmware 10.2.1", "storage works", "heap", "boot"):
        assert finding in handheld.serial
    measured = re.search(r"battery (\d+) mV", handheld.serial)
    assert abs(int(measured[1]) - 3900) < 10 if measured else board in WITHOUT_A_GAUGE
    if board == MACROPAD:
        return
    screen = pixels(handheld)
    for edge in (screen[0], screen[-1], screen[:, 0], screen[:, -1]):
        assert (edge == (255, 255, 0)).all()
    assert {(255, 0, 0), (0, 255, 0), (0, 0, 255)} < set(map(tuple, screen[-6]))


def test_the_self_test_needs_no_button_and_finds_worn_storage(switch_on):
    handheld = switch_on(CLUE, self_test=1, button_a="none", button_b="none")
    handheld.world.flash_fault = "worn"
    handheld.wait(1000)
    assert "storage FAILS" in handheld.serial


@pytest.mark.parametrize(
    ("board", "settings", "pictures"),
    [
        ("pybadge", {}, ("A", "RIGHT")),
        (CLUE, {}, ("A", "B")),
        (FEATHER, {}, ("1", "2")),
        (CLUE, {"button_b": "none"}, ("plain", "held")),
    ],
)
def test_the_screen_is_filled_and_its_hints_match_the_board(switch_on, board, settings, pictures):
    handheld = switch_on(board, draw=True, **settings)
    Player(handheld).until_asked()
    assert (scene_of(handheld).width, scene_of(handheld).height) == handheld.screenshot().size
    for name in pictures:
        assert len(places(handheld, "button." + name)) == 1


@pytest.mark.parametrize("board", ["pybadge", CLUE, FEATHER, PICOSYSTEM])
def test_the_lights_show_whose_turn_it_is(switch_on, board):
    handheld = switch_on(board, players=6, steal="never")
    player, world, colours = Player(handheld), handheld.world, {}
    status = player.start()
    while len(colours) < 6:
        leds = tuple(world.levels[pin] for pin in world.facts["rgb_led"])
        assert colours.setdefault(status["seat"], leds or world.pixels) == (leds or world.pixels)
        status = player.press("A")
    assert len(set(colours.values())) == 6


def test_any_other_board_plays_with_one_named_button(switch_on):
    """This one also lacks storage, bitmaptools and a source of noise."""
    handheld = switch_on("meowbit_v121", draw=True, button_a="BTNA")
    player = Player(handheld, one_button=True)
    player.start()
    handheld.wait(3000)
    assert places(handheld, "die.waiting", scale=2)
    player.pause()
    assert player.press("A")["screen"] == "dice"


def test_a_pico_takes_a_buzzer_an_arcade_button_and_a_larger_display(switch_on):
    handheld = switch_on(PICO, draw=True, speaker="GP22", button_a="GP15, GP14", display_width=280)
    Player(handheld).start()
    handheld.press("A", 40)
    assert handheld.world.hertz
    assert all(handheld.loader.modules["board"].__dict__[pin].in_use for pin in ("GP14", "GP15"))
    lit = pixels(handheld).any(axis=(0, 2))
    assert (lit[20], lit[258], lit[:20].any(), lit[260:].any()) == (True, True, False, False)


@pytest.mark.parametrize(
    ("board", "settings", "advice"),
    [
        (CLUE, {"button_a": "none"}, f"{CLUE} has no button A yet. Set CLOWN_BUTTON_A"),
        ("monster_m4sk", {}, "CircuitPython has no keypad module"),
        (PICO, {"display_height": 32}, "240x32 screen is under"),
        (MACROPAD, {"display_rotation": 90}, "CLOWN_DISPLAY_ROTATION"),
        (CLUE, {"button_a": "GP99"}, "CLOWN_BUTTON_A: this board has no pin GP99"),
        (CLUE, {"button_a": "TFT_CS"}, "CLOWN_BUTTON_A: TFT_CS in use"),
        (PICO, {"display_sck": "none"}, "set CLOWN_DISPLAY_SCK"),
        (PICO, {"display_dc": "none"}, "Set CLOWN_DISPLAY_DC"),
        (PICO, {"display_cs": "GP8"}, "Set CLOWN_DISPLAY_DC"),
        (PICO, {"display_cs": "GP7", "display_dc": "GP7"}, "pin GP7 is in use by CLOWN_DISPLAY_DC"),
    ],
)
def test_wiring_that_allows_no_game_says_what_to_set(switch_on, board, settings, advice):
    handheld = switch_on(board, draw=True, **settings)
    handheld.wait(3000)
    status = handheld.status()
    assert status["screen"] == "console"
    assert advice in " ".join(status["notices"])


@pytest.mark.parametrize(
    ("key", "value"),
    [
        ("speaker", "GP15"),
        ("speaker", "STEMMA_I2C"),
        ("neopixel", "D99"),
        ("battery", "GP0"),
        ("battery", "MAX17048"),
        ("battery_low", "soon"),
        ("button_b", "GP10"),
        ("labels", "A"),
        ("stick", "A0"),
        ("display_rotation", "45"),
    ],
)
def test_a_faulty_extra_gets_a_notice_and_the_game_plays(switch_on, key, value):
    handheld = switch_on(PICO, **{key: value})
    status = Player(handheld).until(lambda status: status["screen"] == "title")
    (notice,) = status["notices"]
    assert f"CLOWN_{key.upper()}" in notice


def _without(handheld, prefix):
    for name in [name for name in handheld.drive.files if name.startswith(prefix)]:
        del handheld.drive.files[name]


def test_the_repo_s_four_entries_work_when_dragged(switch_on):
    handheld = switch_on(draw=True)
    _without(handheld, ("lib/clown/files.txt", "lib/clown/licences"))
    assert Player(handheld).start()["screen"] == "dice"


@pytest.mark.parametrize(
    ("board", "library", "path"),
    [
        ("pybadge", "adafruit_display_text", "lib/adafruit_display_text/label.py"),
    ],
)
@pytest.mark.parametrize(
    "damage",
    [None, b"", b"def (", b"from displayio import Display", b"def Label(font): raise RuntimeError"],
)
def test_a_library_that_fails_is_named_with_a_remedy(switch_on, board, library, path, damage):
    handheld = switch_on(board, players=9)
    _without(handheld, ("lib/clown/files.txt", path))
    if damage is not None:
        handheld.drive.files[path] = damage
    handheld.wait(1000)
    assert handheld.status()["screen"] == "console"
    assert f"The library {library} is missing, damaged or too old. Run" in handheld.serial


def test_a_drive_that_lacks_what_new_settings_ask_for_says_to_install_again(switch_on):
    handheld = switch_on(PICO)
    handheld.drive.files = drive_files(PICO) | {"settings.toml": b"CLOWN_DISPLAY_HEIGHT = 135"}
    handheld.wait(1000)
    assert "Run clown install again" in handheld.status()["notices"][-1]


@pytest.mark.parametrize(
    ("board", "settings", "levels"),
    [
        (PICO, {}, [0.8, 0.2, 0]),
        (PICO, {"speaker": "GP28"}, [1, 1, 0]),  # which takes the backlight's timer
        ("meowbit_v121", {"button_a": "BTNA"}, [1, 1, 0]),
        ("meowbit_v121", {"button_a": "BTNA", "display_dims": 1}, [0.8, 0.2, 0]),
    ],
)
def test_a_backlight_that_may_lack_pwm_is_never_left_dark(switch_on, board, settings, levels):
    handheld, seen = switch_on(board, **settings), []
    for wait in (3000, 60_000, 240_000):
        handheld.wait(wait)
        seen.append(handheld.world.backlight)
    assert seen == levels


def test_whichever_file_is_missing_or_empty_the_board_says_so(switch_on):
    names = set(switch_on().drive.files) - {"code.py", "settings.toml", "lib/clown/files.txt"}
    names = {name for name in names if not name.startswith("lib/adafruit_")}
    for index, name in enumerate(sorted(names)):
        handheld = switch_on()
        if index % 2:
            handheld.drive.files[name] = b""
        else:
            del handheld.drive.files[name]
        handheld.wait(6000)
        assert "files are missing" in handheld.serial, name
        assert handheld.world.console, name


@pytest.mark.parametrize(
    ("board", "button", "warns"),
    [
        (PICO + "2", "GP14 high", True),
        (PICO + "2_w", "GP14 HIGH", True),
        (PICO + "2", "GP14 high pulled", False),
        (PICO + "2", "GP14", False),
        (PICO, "GP14 high", False),
    ],
)
def test_a_button_to_3_3_volts_on_an_rp2350_gets_a_warning(switch_on, board, button, warns):
    player = Player(switch_on(board, button_a=button))
    player.until(lambda status: status["screen"] == "title")
    status = player.start()
    assert status["screen"] == "dice"
    remedy = "Wire it to ground, or add a pull-down of 8.2 kOhm or less"
    assert [remedy in notice for notice in status["notices"]] == [True] * warns


@pytest.mark.parametrize(
    ("settings", "keys_of_a"), [({}, [10, 11, 12]), ({"button_a": "KEY5"}, [5])]
)
def test_the_macropad_lights_the_keys_of_a_button(switch_on, settings, keys_of_a):
    handheld = switch_on(MACROPAD, **settings)
    handheld.wait(1000)
    lights = app(handheld).stage.device.lights
    lights.show_keys({"A": 0xFF0000, "UP": 0x0000FF})
    lit = dict.fromkeys(keys_of_a, (0, 15, 0)) | {2: (0, 0, 15)}
    assert lights.has_keys
    assert handheld.world.pixels == b"".join(bytes(lit.get(key, 3)) for key in range(1, 13))


def test_other_lights_are_not_keys(switch_on):
    handheld = switch_on()
    Player(handheld).start()
    lights, before = app(handheld).stage.device.lights, handheld.world.pixels
    lights.show_keys({"A": 0xFF0000})
    assert (lights.has_keys, handheld.world.pixels) == (False, before)


def test_no_f_string_follows_another_since_circuitpython_9_cannot_compile_that():
    sources = {path: data for path, data in drive_files().items() if path.endswith(".py")}
    assert [path for path, data in sources.items() if re.search(rb"f\".*\"\n +f\"", data)] == []
