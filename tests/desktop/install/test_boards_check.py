"""What the installer knows of a board, from the stubs and from what its firmware wrote."""

import pytest
from drives import ALL_IS_WELL, boot_out, contents, put

from clown_handheld.cli import main

CLONE = "vcc_gnd_yd_rp2040"
FEATHER, PICO_W = "adafruit_feather_esp32s3_reverse_tft", "raspberry_pi_pico_w"
TYPOS = b"""\
CLOWN_KIT = "pico-lcd-1.5"
CLOWN_DISPLAY_CONTROLLER = "ST7798"
CLOWN_DISPLAY_ROTATION = 45
CLOWN_PLAYERS = 9
"""


@pytest.fixture(params=["install", "bundle"])
def check(request, tmp_path, capsys):
    """Runs each of the two commands. Returns its status and all that it said."""

    def check(board, settings=b""):
        files = boot_out(board=board, chip="") | {"settings.toml": settings}
        put(drive := tmp_path / "drive", files)
        if request.param == "install":
            status = main(["install", "--dry-run", str(drive)])
        else:
            flags = [f"--board={board}", f"--settings={drive / 'settings.toml'}"]
            status = main(["bundle", str(tmp_path / "clown.zip"), *flags])
            assert (tmp_path / "clown.zip").exists() == (status == 0)
            (tmp_path / "clown.zip").unlink(missing_ok=True)
        assert contents(drive) == files
        return status, "".join(capsys.readouterr())

    return check


@pytest.mark.parametrize("board", [CLONE, "raspberry_pi_pico", "home_made"])
def test_every_mistake_is_named_at_once_with_its_line(check, board):
    status, said = check(board, TYPOS)
    assert status == 0 and "All is well" not in said
    for line, key in enumerate(["KIT", "DISPLAY_CONTROLLER", "DISPLAY_ROTATION", "PLAYERS"], 1):
        (remark,) = [text for text in said.splitlines() if f"CLOWN_{key} is wrong" in text]
        assert remark.endswith(f"(line {line})")


def test_an_unlisted_board_with_a_kit_is_well(check):
    assert "All is well" in check(CLONE, b'CLOWN_KIT = "pico-lcd-1.14"')[1]


def test_a_board_with_no_display_is_told_how_to_name_one(check):
    assert "CLOWN_KIT" in check(CLONE)[1]


def test_a_board_that_can_never_run_it_is_refused_with_the_causes(check):
    status, said = check("circuitplayground_express")
    assert status == 1
    (line,) = said.splitlines()
    assert "only 32 KB of RAM" in line and "no displayio" in line


def test_huge_settings_are_refused(check):
    status, said = check("pybadge", b"#" * (2**20 + 1))
    assert status == 1 and "settings.toml is larger than the limit of 1 MB" in said


def test_a_small_chip_is_refused_on_a_board_that_nobody_knows(tmp_path, capsys):
    put(tmp_path, boot_out(board="home_made", chip="STM32F401xE"))
    assert main(["install", str(tmp_path)]) == 1
    assert "only 96 KB of RAM" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("board", "version", "advice"),
    [
        (FEATHER, "10.0.3", ALL_IS_WELL),
        (FEATHER, "10.1.1", "Get 10.1.4 or newer"),
        (FEATHER, "10.1.3", "Get 10.1.4 or newer"),
        (FEATHER, "10.1.4", ALL_IS_WELL),
        (PICO_W, "9.2.4", "Get 9.2.5 or newer"),
        (PICO_W, "9.2.5", ALL_IS_WELL),
        ("pybadge", "10.1.3", ALL_IS_WELL),
    ],
)
def test_firmware_with_a_known_fault_is_advised_against(tmp_path, capsys, board, version, advice):
    put(tmp_path, boot_out(version, board))
    assert main(["install", "--dry-run", str(tmp_path)]) == 0
    assert advice in capsys.readouterr().out


@pytest.mark.parametrize("board", ["raspberry_pi_pico", CLONE])
@pytest.mark.parametrize(
    ("settings", "would_do"),
    [
        (
            b"CLOWN_KIT = ssd1306-i2c\nCLOWN_DISPLAY_SCL = GP4\nCLOWN_DISPLAY_SDA = GP5",
            "GP5 and GP4",
        ),
        (
            b"CLOWN_KIT = pico-lcd-2\nCLOWN_DISPLAY_SCK = GP4\nCLOWN_DISPLAY_MOSI = GP5",
            "GP2 and GP3",
        ),
    ],
)
def test_bus_pins_that_an_rp2_cannot_use_are_refused(check, board, settings, would_do):
    status, said = check(board, settings)
    (line,) = said.splitlines()
    assert status == 1 and would_do in line


def test_every_unknown_pin_is_named_once(check):
    _, said = check("raspberry_pi_pico", b"CLOWN_DISPLAY_DC = D8\nCLOWN_DISPLAY_CS = D9")
    assert (said.count("no pin D8"), said.count("no pin D9")) == (1, 1)


def test_a_bus_that_the_firmware_lacks_is_named(check):
    _, said = check("pybadge", b"CLOWN_DISPLAY_SCL = SCL\nCLOWN_DISPLAY_SDA = SDA")
    assert "has no i2cdisplaybus" in said
