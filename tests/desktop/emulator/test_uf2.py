import struct

import pytest

from clown_handheld import ClownError
from clown_handheld.cli import main
from clown_handheld.emulator.firmware import NVM_START, read_firmware

RP2040, RP2350 = 0xE48BFF56, 0xE48BFF59


def uf2(
    version="10.2.1", board="raspberry_pi_pico", family=RP2040, start=0x10000000, maker="Adafruit"
):
    text = f"{maker} CircuitPython {version} on 2026-01-01; Some Board with rp2040\0{board}\0"
    payloads = [b"\1" * 256, text.encode().ljust(256, b"\0")]
    return b"".join(
        struct.pack(
            "<8I476sI",
            *(0x0A324655, 0x9E5D5157, 0x2000, start + 256 * number, 256, number, 2, family),
            *(payload, 0x0AB16F30),
        )
        for number, payload in enumerate(payloads)
    )


@pytest.fixture
def image(tmp_path):
    return tmp_path / "firmware.uf2"


@pytest.mark.parametrize("version", ["9.2.9", "10.2.1", "10.3.0-alpha.1"])
@pytest.mark.parametrize("board", ["raspberry_pi_pico", "pimoroni_picosystem"])
def test_an_image_tells_its_version_and_board(image, version, board):
    image.write_bytes(uf2(version, board))
    firmware = read_firmware(image)
    assert (firmware.version, firmware.board_id) == (version, board)
    assert firmware.image.startswith(b"\1" * 256 + b"Adafruit")
    assert firmware.image[512:] == b"\xff" * (NVM_START - 512)


@pytest.mark.parametrize(
    ("contents", "cause"),
    [
        (b"", "not a UF2 file"),
        (b"<html>Not found</html>", "not a UF2 file"),
        (uf2()[:700], "cut short"),
        (uf2()[:512], "cut short"),
        (uf2(family=RP2350), "another chip"),
        (uf2(start=0x20000000), "not CircuitPython"),
        (uf2(maker="Another"), "not CircuitPython"),
        (uf2(version="9.1.4"), "CircuitPython 9.1.4; the emulator runs 9.2 and 10"),
        (uf2(version="11.0.0"), "CircuitPython 11.0.0"),
        (uf2(board="raspberry_pi_pico_w"), "is for the Some Board; the emulator has"),
        (None, "cannot read"),
    ],
    ids=range(11),
)
@pytest.mark.parametrize("command", [["play", "--script", "steps"], ["bench"]])
def test_a_wrong_image_gets_one_line(image, capsys, command, contents, cause):
    if contents is not None:
        image.write_bytes(contents)
    assert main([*command, "--firmware", str(image)]) == 1
    out, err = capsys.readouterr()
    assert (out, err.count("\n")) == ("", 1)
    assert cause in err


def test_the_board_must_be_the_one_that_the_image_is_for(image):
    image.write_bytes(uf2())
    assert read_firmware(image, "raspberry_pi_pico")
    with pytest.raises(ClownError, match=r"is for raspberry_pi_pico, not for pybadge$"):
        read_firmware(image, "pybadge")


def test_an_image_needs_a_script(image, capsys):
    assert main(["play", "--firmware", str(image)]) == 1
    assert "--script" in capsys.readouterr().err
