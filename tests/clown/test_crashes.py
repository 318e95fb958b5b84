"""What a child sees when something goes wrong."""

from unittest.mock import Mock, patch

import pytest

from clown_handheld import ClownError
from clown_handheld.drive.files import SPARE, drive_files
from clown_handheld.script.player import Player
from looking import CLUE, PICO, app, looks_right, pixels, scene_of, session


def crash(handheld, error):
    clock = app(handheld).stage.clock

    def fail_once():
        del clock.tick
        raise error

    clock.tick = fail_once
    return Player(handheld).until(lambda status: status["screen"] == "oops" and status["awaits"])


def saved_game(handheld):
    player = Player(handheld)
    player.start()
    figures = player.press("A", "A", "A")["figures"]
    player.pause()
    player.press("A")
    return figures


@pytest.mark.parametrize("error", [OSError(5), ZeroDivisionError("division by zero")])
@pytest.mark.parametrize("flash_fault", ["", "refuses"])
def test_a_crash_is_silent_and_friendly_and_resumes_from_the_save(switch_on, error, flash_fault):
    handheld = switch_on(draw=True)
    handheld.world.flash_fault = flash_fault
    saved_game(handheld)
    handheld.press("A", 40)
    figures = handheld.status()["figures"]
    assert handheld.status()["amplifier"]
    assert not crash(handheld, error)["amplifier"]
    assert "Traceback" in handheld.serial
    assert type(error).__name__ in handheld.serial
    assert not handheld.world.console
    assert len({tuple(pixel) for pixel in pixels(handheld)[57, 30:90]}) > 3
    status = Player(handheld).press("A")
    assert (status["screen"], status["figures"]) == ("dice", figures)


@pytest.mark.parametrize("power_cut_between", [False, True])
def test_a_save_that_crashes_twice_is_set_aside(switch_on, power_cut_between):
    handheld = switch_on(volume=7)
    player = Player(handheld)
    saved_game(handheld)
    crash(handheld, ValueError())
    if power_cut_between:
        handheld.wait(3000)
        handheld.power_cut()
        player.until_asked()
    assert player.press("A")["screen"] == "dice"
    assert "set aside" in crash(handheld, ValueError())["notices"][-1]
    assert player.press("A")["game"] is None
    handheld.wait(3000)
    handheld.power_cut()
    assert player.until_asked()["game"] is None
    figures = saved_game(handheld)
    handheld.wait(30_000)
    handheld.power_cut()
    assert player.until_asked()["figures"] == figures


def test_a_heap_that_is_full_once_only_builds_the_stage_anew(switch_on):
    handheld = switch_on()
    player = Player(handheld)
    player.start()
    figures, before = player.press("A", "A", "A")["figures"], app(handheld)
    with patch.object(before.stage.clock, "tick", side_effect=[MemoryError] + [0] * 999):
        handheld.wait(50)
    status = player.until_asked()
    assert (status["screen"], status["figures"], status["notices"]) == ("dice", figures, [])
    assert app(handheld) is before and "MemoryError" in handheld.serial


def run_out_of_heap(handheld):
    """Fill the heap until the toy restarts, and return its status at the next question."""

    def fill_heap():
        raise MemoryError

    before, app(handheld).stage.clock.tick = app(handheld), fill_heap
    handheld.wait(1000)
    status = Player(handheld).until_asked()
    assert app(handheld) is not before
    return status


@pytest.mark.parametrize("board", [PICO, CLUE])
def test_a_heap_that_stays_full_restarts_the_toy_into_the_same_game(switch_on, board):
    handheld = switch_on(board)
    player = Player(handheld)
    player.start()
    figures = player.press("A", "A", "A")["figures"]
    status = run_out_of_heap(handheld)
    assert (status["screen"], status["figures"]) == ("dice", figures)
    handheld.power_cut()
    assert player.until_asked()["screen"] == "title"


def test_the_screen_is_dark_while_the_toy_restarts_and_then_lit_again(switch_on):
    handheld, levels = switch_on(CLUE), []
    Player(handheld).start()
    supervisor = handheld.loader.modules["hardware.device"].supervisor
    display, reload = app(handheld).stage.device.display, supervisor.reload
    supervisor.reload = lambda: levels.append(display.brightness) or reload()
    assert run_out_of_heap(handheld)["backlight"] > 0
    assert levels == [0]


@pytest.mark.parametrize("has_gaps", [True, False])
def test_a_title_does_without_its_logo_only_if_the_heap_has_no_gaps_for_it(switch_on, has_gaps):
    handheld = switch_on(CLUE)
    player = Player(handheld)
    player.start()
    if not has_gaps:
        handheld.loader.modules["clown.runtime.allowance"].bytearray = Mock(side_effect=MemoryError)
    player.pause()
    handheld.wait(1500)
    assert len(scene_of(handheld).logo) == 5 * has_gaps
    assert player.press("A")["screen"] == "dice" and "Traceback" not in handheld.serial


def test_a_finale_that_cannot_be_loaded_at_first_is_shown_after_all(switch_on):
    handheld = switch_on(PICO)
    files, path = handheld.drive.files, "lib/clown/screens/parade.py"
    files[path] += b"import supervisor\nif supervisor.runtime.run_reason == 'startup':\n"
    files[path] += b"    raise MemoryError\n"
    player = Player(handheld)
    player.start()
    assert player.finish()["screen"] == "winners" and "The heap ran out" in handheld.serial


def test_a_game_that_never_fits_leads_to_the_title_and_stays_on_offer(switch_on):
    handheld = switch_on(PICO)
    handheld.drive.files["lib/clown/screens/dice.py"] = b"raise MemoryError"
    status = Player(handheld).start()
    assert (status["screen"], status["chosen"]) == ("title", "resume")


def test_a_heap_that_runs_out_between_two_packs_of_pictures_loses_nothing(switch_on):
    handheld = switch_on(CLUE, players=6)
    player = Player(handheld)
    player.until_asked()
    pack = handheld.loader.modules["clown.graphics.pack"].Pack
    open_pack = pack.__init__

    def fail_once(*_):
        pack.__init__ = open_pack
        raise MemoryError

    pack.__init__ = fail_once
    assert player.press("A", "A")["screen"] == "dice" and "MemoryError" in handheld.serial
    assert scene_of(handheld).height == 128


def test_a_restart_in_the_circus_keeps_the_painted_clown_and_the_way_back(switch_on):
    handheld = switch_on(PICO)
    player = Player(handheld)
    player.until_asked()
    player.choose("dressing")
    player.pick("paint", "hat", "circus")
    _, pictures, paint = session(handheld).performer
    assert run_out_of_heap(handheld)["screen"] == "circus"
    assert session(handheld).performer[1:] == (pictures, paint) and any(paint)
    assert player.press("B")["screen"] == "dressing"


@pytest.mark.parametrize(
    ("board", "players", "rows"), [(PICO, 6, 240), (CLUE, 4, 240), (CLUE, 6, 128)]
)
def test_only_a_table_too_large_for_the_heap_gets_small_pictures(switch_on, board, players, rows):
    handheld = switch_on(board, players=players, draw=True)
    handheld.drive.files |= drive_files(board) | {SPARE: handheld.spare}
    player = Player(handheld)
    player.start()
    assert scene_of(handheld).height == rows and looks_right(handheld)
    player.pause()
    player.press("A")
    player.finish()
    assert scene_of(handheld).height == rows
    player.choose("home")
    assert scene_of(handheld).height == 240 and looks_right(handheld)


def test_a_crash_with_no_game_leads_to_the_title(switch_on):
    handheld = switch_on()
    Player(handheld).until_asked()
    crash(handheld, KeyError())
    assert Player(handheld).press("A")["screen"] == "title"


def test_a_crash_of_the_friendly_screen_itself_does_not_loop(switch_on):
    handheld = switch_on()
    for widget in ("menu", "message"):
        handheld.drive.files[f"lib/clown/widgets/{widget}.py"] = b"1 / 0"
    handheld.wait(5000)
    assert handheld.serial.count("Traceback") == 2
    assert handheld.status()["screen"] == "console"


def test_ctrl_c_reaches_the_repl(switch_on):
    handheld = switch_on()
    Player(handheld).start()
    handheld.world.raise_next = KeyboardInterrupt()
    with pytest.raises(ClownError, match="KeyboardInterrupt"):
        handheld.wait(100)


def test_crashes_elsewhere_are_not_blamed_on_a_paused_game(switch_on):
    handheld = switch_on()
    player, figures = Player(handheld), saved_game(handheld)
    for _ in range(3):
        player.pause()
        crash(handheld, ValueError())
        assert player.press("A")["figures"] == figures


def test_an_error_while_recovering_ends_on_the_console(switch_on):
    handheld = switch_on()
    saved_game(handheld)
    app(handheld).session.fall_back = lambda: 1 / 0
    app(handheld).stage.clock.tick = lambda: 1 / 0
    handheld.wait(500)
    assert "cannot go on" in handheld.status()["notices"][-1]


def test_an_empty_file_that_breaks_the_recovery_too_is_named_as_the_cause(switch_on):
    handheld = switch_on()
    handheld.drive.files["lib/clown/runtime/heap.py"] = b""
    handheld.wait(3000)
    assert "files are missing" in handheld.status()["notices"][-1]
