"""Helpers for cutting the power."""

from pathlib import Path

from clown_handheld.script.player import Player
from looking import CLUE, FEATHER, PICO, session

# One for each way in which a chip writes: SAMD51, RP2, nRF52840 and ESP32.
CHIPS = ("pybadge", PICO, CLUE, FEATHER)
RELEASED = Path(__file__).parents[2] / "data" / "released"


def everything(handheld):
    """All that the family has, as it would be saved now."""
    return {name: data for name, data in session(handheld).pack().items() if name != "family"}


def reboot(handheld):
    handheld.power_cut()
    status = Player(handheld).until_asked()
    assert (status["screen"], status["notices"]) == ("title", [])
    return status


def flash_of(handheld):
    return bytes(handheld.flash), bytes(handheld.spare)


def reboot_with(handheld, flash):
    handheld.power_cut()
    handheld.flash[:], handheld.spare[:] = flash
    return reboot(handheld)


def watch_flash(handheld):
    """A dictionary that fills with every state of the flash, each with its time in milliseconds."""
    world, states = handheld.world, {flash_of(handheld): handheld.now_ms}
    advance = world.advance

    def note_and_advance(microseconds):
        states.setdefault(flash_of(handheld), world.now // 1000)
        advance(microseconds)

    world.advance = note_and_advance
    return states


def with_save(handheld, name):
    """Start from a save that a release wrote."""
    saved = (RELEASED / name).read_bytes().rstrip(b"\xff")
    handheld.flash[: len(saved)] = saved
    return handheld
