"""A board with no profile and no settings learns its button."""

import pytest

from clown_handheld.manual import board_survey
from clown_handheld.script.player import Player
from looking import CLUE, app, pixels, places

PICOPAD = "pajenicko_picopad"
TWO_BUTTONS = "lilygo_tdisplay_s3"


def asking(handheld):
    assert Player(handheld).until_asked()["screen"] == "button"
    handheld.wait(200)
    return handheld


def at_title(handheld):
    return Player(handheld).until(lambda status: status["screen"] == "title" and status["awaits"])


def learned(handheld):
    return app(handheld).session.entries["buttons"].decode().split("\n")


def rewire(handheld, level, resistors):
    facts = handheld.world.facts
    facts["keys"] = {pin: [button, level] for pin, (button, _) in facts["keys"].items()}
    facts["buttons_have_resistors"] = resistors
    return handheld


@pytest.mark.parametrize("resistors", [False, True])
@pytest.mark.parametrize("level", [False, True])
def test_a_press_teaches_the_button_and_its_wiring_for_good(switch_on, level, resistors):
    handheld = asking(rewire(switch_on(PICOPAD), level, resistors))
    handheld.press("A")
    at_title(handheld)
    names = ("A", "B", "DOWN", "LEFT", "RIGHT", "UP")
    assert learned(handheld) == [f"{name} SW_{name}" + " HIGH" * level for name in names]
    handheld.wait(3000)
    handheld.power_cut()
    status = Player(handheld).start()
    assert (status["screen"], status["notices"]) == ("dice", [])
    handheld.press("A", 40)
    assert handheld.world.hertz


@pytest.mark.parametrize("resistors", [False, True])
@pytest.mark.parametrize("level", [False, True])
@pytest.mark.parametrize("held_at_start", [False, True])
def test_a_held_button_is_not_learned_the_wrong_way(switch_on, level, resistors, held_at_start):
    handheld = rewire(switch_on(TWO_BUTTONS), level, resistors)
    if not held_at_start:
        asking(handheld)
    handheld.down("A")
    handheld.wait(8000)
    handheld.up("A")
    if held_at_start:
        handheld.wait(500)
        handheld.press("A")
    at_title(handheld)
    assert learned(handheld) == ["A BUTTON0" + " HIGH" * level]


def test_the_picture_has_no_words_and_only_buttons_are_read(switch_on):
    handheld = asking(switch_on(PICOPAD, draw=True))
    board = vars(handheld.loader.modules["board"])
    used = {name for name in board if getattr(board[name], "in_use", False)}
    others = {name for name in used if not name.startswith(("GP", "SW_", "LCD_"))}
    assert (others, handheld.world.levels) == ({"AUDIO"}, {})
    assert "adafruit_display_text" not in handheld.loader.modules
    before = pixels(handheld)
    handheld.wait(500)
    assert (pixels(handheld) != before).any()


@pytest.mark.parametrize(
    ("button", "lines"),
    [("B", {"A SW_B", "B SW_A"}), ("UP", {"A SW_UP", "B SW_B"}), ("START", {"A SW_Y", "B SW_B"})],
)
def test_whichever_button_was_pressed_is_a(switch_on, button, lines):
    handheld = asking(switch_on(PICOPAD))
    handheld.press(button)
    at_title(handheld)
    assert lines < set(learned(handheld))
    assert Player(handheld).press(button, button)["screen"] == "dice"


def test_the_hint_shows_what_is_printed_on_the_button(switch_on):
    handheld = asking(switch_on(PICOPAD, draw=True))
    handheld.press("START")
    at_title(handheld)
    assert places(handheld, "button.Y")


def test_a_key_in_the_settings_wins(switch_on):
    handheld = asking(switch_on(PICOPAD, button_b="SW_Y", button_up="none"))
    handheld.press("A")
    at_title(handheld)
    assert app(handheld).stage.controls.names == ["A", "B", "LEFT", "RIGHT", "DOWN"]
    assert not handheld.loader.modules["board"].SW_B.in_use


@pytest.mark.parametrize(("board", "settings"), [(CLUE, {}), (PICOPAD, {"button_a": "SW_X"})])
def test_a_known_button_needs_none_of_this_code(switch_on, board, settings):
    handheld = switch_on(board, **settings)
    for name in ("learning", "listener", "pin_names"):
        handheld.drive.files[f"hardware/setup/{name}.py"] = b"raise ValueError"
    assert Player(handheld).start()["notices"] == []


@pytest.mark.parametrize(("button", "line"), [("B", "A BUTTON1"), (None, "A BUTTON0")])
def test_a_parent_has_it_learn_again_and_without_a_press_nothing_changes(switch_on, button, line):
    handheld = asking(switch_on(TWO_BUTTONS))
    player = Player(handheld, one_button=True)
    handheld.press("A")
    at_title(handheld)
    player.open_parents_menu()
    assert player.choose("button", "DOWN")["screen"] == "button"
    handheld.wait(200)
    if button:
        handheld.press(button)
    at_title(handheld)
    assert learned(handheld) == [line]
    handheld.press(button or "A")
    assert player.until_asked()["screen"] == "players"


def test_with_no_press_the_screen_names_pins_and_still_listens(switch_on):
    handheld = asking(switch_on(TWO_BUTTONS))
    handheld.wait(31_000)
    (notice,) = handheld.status()["notices"]
    assert "Set CLOWN_BUTTON_A" in notice and "Try: IO" in notice
    handheld.press("A")
    at_title(handheld)


def test_a_board_that_names_no_button_names_pins_to_try(switch_on):
    handheld = switch_on("pyportal")
    handheld.wait(3000)
    (notice,) = handheld.status()["notices"]
    assert "Set CLOWN_BUTTON_A" in notice
    pin = notice.split()[-1]
    assert Player(switch_on("pyportal", button_a=pin)).start()["screen"] == "dice"


@pytest.mark.parametrize(
    ("board", "outcome"),
    [
        ("hack_club_sprig", board_survey.LEARNS),
        ("m5stack_stick_c", board_survey.LEARNS),
        ("pybadge", board_survey.HAS_PROFILE),
        ("tinycircuits_thumby", board_survey.TOO_SMALL),
        ("ugame10", board_survey.UNSUITABLE),
        ("waveshare_rp2040_geek", board_survey.NO_BUTTON),
    ],
)
def test_a_sample_of_the_survey(board, outcome):
    assert board_survey.outcome(board) == outcome
