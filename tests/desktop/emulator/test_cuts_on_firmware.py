"""Power cuts on real firmware, with its FAT volume. They run when CLOWN_FIRMWARE names an image."""

import random
from pathlib import Path

import pytest

from clown_handheld.drive.files import drive_files
from clown_handheld.emulator.emulator import Emulator
from clown_handheld.emulator.firmware import read_firmware
from clown_handheld.emulator.flash import FlashWrite
from clown_handheld.script.player import Player

FULL_GALLERY = Path(__file__).parents[2] / "data" / "released" / "full-gallery.bin"


@pytest.fixture
def emulator(firmware_image):
    """With a save of format 2: 30 clowns, 10 favourites and an unfinished game."""
    firmware = read_firmware(firmware_image)
    with Emulator(firmware, drive_files(firmware.board_id, compiled=True)) as emulator:
        emulator.flash[:] = FULL_GALLERY.read_bytes()[: len(emulator.flash)]
        yield emulator


def reboot(emulator):
    emulator.power_cut()
    emulator.wait(2700)
    status = Player(emulator).until_asked()
    assert (status["screen"], status["notices"], status["favourites"]) == ("title", [], 10)
    assert status["gallery"] >= 30
    return status


def parts(status):
    return sum(map(len, status["figures"]))


def test_a_cut_at_any_flash_operation_of_a_migration_loses_nothing(emulator):
    """The migration erases the spare copy and then nvm, just as making room does."""
    player, before = Player(emulator), reboot(emulator)
    kept = {address: bytearray(part) for address, part in emulator.kept.items()}
    after = player.press("A", "A", "A")
    writes, states = list(emulator.flash_log), {}
    assert sum(len(write.data) == 4096 for write in writes) >= 2
    for write in writes:
        spans = (range(start, start + len(part) + 1) for start, part in kept.items())
        ends = (write.address, write.address + len(write.data))
        assert any(all(end in span for end in ends) for span in spans), "it touched another file"
        for share in (len(write.data) // 8, len(write.data)):  # cut early in it, and after it
            FlashWrite(write.address, write.data[:share]).apply(kept)
            states[tuple(map(bytes, kept.values()))] = None
    reached = []
    for state in states:
        for part, data in zip(emulator.kept.values(), state, strict=True):
            part[:] = data
        reached.append(parts(reboot(emulator)))
    print(len(writes), "operations,", len(states), "states")
    assert reached == sorted(reached)
    assert (reached[0], reached[-1]) == (parts(before), parts(after))


def test_a_game_goes_on_after_each_of_fifty_cuts(emulator):
    player, rng, furthest = Player(emulator), random.Random(50), 0
    status = reboot(emulator)
    for _ in range(50):
        asked = player.press("A") if status["game"] else player.press("A", "A")
        emulator.press("A")
        emulator.wait(rng.randrange(1500))
        cut = emulator.status()
        status = reboot(emulator)
        if not asked["over"]:
            assert status["figures"] in (asked["figures"], cut["figures"])
        furthest = max(furthest, parts(status))
    assert furthest >= 16
