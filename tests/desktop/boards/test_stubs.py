import pytest

from clown_handheld import ClownError
from clown_handheld.boards import BOARDS, board_facts
from clown_handheld.boards.stubs import board_ids, facts_of, read_stub
from clown_handheld.simulator.simulator import Simulator


def test_every_stub_can_be_read():
    stubs = [read_stub(board_id) for board_id in board_ids()]
    assert len(stubs) > 600
    assert sum(bool(facts_of(stub)["display"]) for stub in stubs) > 100


@pytest.mark.parametrize("board_id", sorted(BOARDS.keys() & board_ids()))
def test_a_stub_agrees_with_what_was_read_from_the_firmwares_source(board_id):
    ours, theirs = BOARDS[board_id], facts_of(read_stub(board_id))
    assert theirs["platform"] == ours["platform"]
    assert theirs["nvm"]["size"] == ours["nvm"]["size"]
    assert bool(theirs["display"]) == bool(ours["display"])
    assert set(theirs["pins"].replace("=", " ").split()) >= ours["keys"].keys()


@pytest.mark.parametrize(
    ("board_id", "platform"),
    [
        ("ugame10", "Atmel SAMD21"),
        ("pewpew_m4", "MicroChip SAMD51"),
        ("pimoroni_explorer2350", "RP2350"),
    ],
)
def test_the_chip_is_told_from_its_modules(board_id, platform):
    assert read_stub(board_id).platform == platform


def test_buttons_are_where_the_pins_names_say():
    keys = board_facts("pajenicko_picopad", None)["keys"]
    assert [keys[pin][0] for pin in ("SW_A", "SW_B", "SW_LEFT")] == ["A", "B", "LEFT"]
    assert board_facts("edgebadge", None)["keys"] == {}  # BUTTON_LATCH is no button


def test_an_unlisted_board_plays_in_the_simulator():
    with Simulator("m5stack_core_basic", settings=b'CLOWN_BUTTON_A = "BTN_A"') as board:
        board.wait(4000)
        assert board.status()["screen"] == "title"


def test_a_misspelt_board_gets_the_nearest_names():
    with pytest.raises(ClownError, match="try one of m5stack_cardputer"):
        board_facts("M5Stack_Cardputr", None)
