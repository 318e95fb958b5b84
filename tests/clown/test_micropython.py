"""The bundled drive on a real small-heap interpreter."""

import subprocess

import pytest

from clown_handheld import SOURCES, ClownError
from clown_handheld.bench.limits import HEAP_KIB
from clown_handheld.engine import Die
from clown_handheld.script.player import Player
from clown_handheld.script.tour import SETTINGS, tour
from clown_handheld.simulator.micropython import MicroPython, OutOfHeap, require_micropython
from looking import CLUE


@pytest.fixture(autouse=True)
def micropython():
    try:
        return require_micropython()
    except ClownError as error:
        pytest.skip(str(error))


def test_the_engine_imports_in_64k_and_rolls_as_on_cpython(micropython):
    program = "import engine.unpacking; d = engine.Die(7); print([d.roll() for _ in range(200)])"
    command = [micropython, "-X", "heapsize=64k", "-c", program]
    printed = subprocess.run(command, cwd=SOURCES, capture_output=True, text=True).stdout
    die = Die(7)
    assert printed.strip() == str([die.roll() for _ in range(200)])


@pytest.mark.parametrize("form", HEAP_KIB)
def test_every_game_and_screen_plays_in_a_small_heap(form):
    """The benchmark does this on every board, and mashes their buttons."""
    drive = {"heap_kib": HEAP_KIB[form], "compiled": form == "compiled"}
    with MicroPython(CLUE, settings=SETTINGS, **drive) as handheld:
        tour(Player(handheld, glance_ms=400))
        assert handheld.status()["notices"] == []


@pytest.mark.parametrize("game", ["dice", "cards", "speed"])
def test_the_widest_clowns_play_in_a_small_heap(game):
    settings = f"CLOWN_GAME = {game}\nCLOWN_PLAYERS = 3".encode()
    with MicroPython(CLUE, heap_kib=HEAP_KIB["source"], settings=settings) as handheld:
        player = Player(handheld)
        player.start()
        assert player.finish()["winners"]


def test_six_nearly_finished_clowns_come_back_from_a_pause_in_a_small_heap():
    with MicroPython(CLUE, heap_kib=HEAP_KIB["source"], settings=b"CLOWN_PLAYERS = 6") as handheld:
        player = Player(handheld, glance_ms=400)
        status = player.start()
        while sum(map(len, status["figures"])) < 46:
            status = player.answer(status)
        assert player.pause()["screen"] == "pause"
        assert player.press("A")["figures"] == status["figures"]
        assert player.finish()["winners"]


def test_too_small_a_heap_is_noticed():
    with MicroPython(heap_kib=100) as handheld, pytest.raises(OutOfHeap, match="emory"):
        Player(handheld).start()


def test_both_interpreters_read_a_messy_settings_file_alike(switch_on):
    file = "\ufeffclown_players = ‘5’ # five\r\nWIFI='ü'\r\nCLOWN_GAME=Cards\r\n".encode()
    with MicroPython(heap_kib=HEAP_KIB["source"], settings=file) as handheld:
        there = Player(handheld).start()
    here = Player(switch_on(file=file)).start()
    assert (
        (there["game"], len(there["figures"]))
        == (here["game"], len(here["figures"]))
        == ("cards", 5)
    )


@pytest.mark.parametrize(("keys", "notice"), [(60, "CLOWN_KEY_0, "), (700, "too large")])
def test_a_huge_settings_file_gets_its_notices_and_leaves_room_to_play(keys, notice):
    ours = "".join(f"CLOWN_KEY_{number} = 1\n" for number in range(keys))
    file = SETTINGS + f'\nCERTIFICATE = "{"x" * 40_000}"\n{ours}'.encode()
    with MicroPython(CLUE, heap_kib=HEAP_KIB["source"], settings=file) as handheld:
        handheld.expects_notices = True
        player = Player(handheld)
        player.until(lambda status: status["screen"] == "title")
        player.start()
        (told,) = player.finish()["notices"]
        assert notice in told
