"""Dimming, sleep, the battery and the clock."""

import pytest

from clown_handheld.boards import SUPPORTED
from clown_handheld.script.player import Player
from looking import FEATHER, PICO, PICOSYSTEM, WIO, film, places

DAY_MS = 24 * 3600 * 1000


@pytest.mark.parametrize("board", SUPPORTED)
def test_it_dims_sleeps_and_wakes_without_a_move(switch_on, board):
    handheld = switch_on(board)
    world = handheld.world
    before = Player(handheld).start()
    lights = world.pixels, dict(world.levels)
    handheld.wait(58_000)
    awake, dim = (1, 1) if board == WIO else (0.8, 0.2)  # its backlight has no PWM
    assert world.backlight == awake
    handheld.wait(3_000)
    assert world.backlight == dim
    handheld.wait(240_000)
    assert (world.backlight, world.amplifier(), any(world.pixels), any(world.levels.values())) == (
        0,
    ) * 4
    wakeups = world.wakeups
    handheld.wait(10_000)
    assert 0 < world.wakeups - wakeups <= 100
    handheld.press("A", 4000)
    handheld.wait(2000)
    assert (world.backlight, world.pixels) == (awake, lights[0])
    assert (handheld.status()["screen"], handheld.status()["figures"]) == (
        "dice",
        before["figures"],
    )
    assert Player(handheld).press("A")["figures"] != before["figures"]


def test_the_amplifier_is_on_only_while_a_sound_plays(switch_on):
    handheld = switch_on()
    Player(handheld).start()
    silent_ms = sounding_ms = 0
    for step in range(3000):
        if step % 500 == 0:
            handheld.press("A")
        handheld.wait(10)
        on = handheld.status()["amplifier"]
        sounding_ms += 10 * on
        silent_ms = silent_ms + 10 if on and not handheld.world.hertz else 0
        assert silent_ms <= 110, "longer than a rest within a tune"
        assert on or not handheld.world.hertz
    assert 1000 < sounding_ms < 15_000


@pytest.mark.parametrize("board", ["pybadge", PICOSYSTEM, FEATHER, PICO])
def test_a_low_battery_shows_a_picture_and_saves(switch_on, board):
    handheld = switch_on(board, draw=True)
    player = Player(handheld)
    player.start()
    figures = player.press("A")["figures"]
    handheld.world.millivolts = 2900
    handheld.wait(16_000)
    assert handheld.status()["screen"] == "battery"
    assert handheld.world.flash.startswith(b"CLWN")
    assert player.press("A")["screen"] == "title"
    assert player.press("A")["screen"] == "dice"
    saved = bytes(handheld.world.flash)
    handheld.wait(50_000)
    assert handheld.world.flash == saved
    assert handheld.status()["screen"] == "dice"
    assert places(handheld, "icon.battery")
    handheld.power_cut()
    assert player.until_asked()["figures"] == figures


@pytest.mark.parametrize(
    ("millivolts", "usb", "for_ms"), [(2900, True, 60_000), (0, False, 60_000), (2900, False, 6000)]
)
@pytest.mark.parametrize("board", ["pybadge", FEATHER])
def test_usb_power_no_battery_or_a_brief_sag_gives_no_warning(
    switch_on, board, millivolts, usb, for_ms
):
    handheld = switch_on(board)
    handheld.world.millivolts, handheld.world.usb_connected = millivolts, usb
    handheld.wait(for_ms)
    handheld.world.millivolts = 3900
    handheld.wait(30_000)
    assert handheld.status()["screen"] == "title"


def _frame_times_of_a_roll(handheld):
    frames = film(handheld)
    handheld.press("A")
    handheld.wait(1200)
    return [at - frames[0][0] for at, _ in frames[:18]]


def test_neither_the_clock_s_wrap_nor_a_month_asleep_changes_any_timing(switch_on):
    def roll_after(wait):
        handheld = switch_on(draw=True)
        Player(handheld).start()
        wait(handheld)
        return _frame_times_of_a_roll(handheld)

    def until_the_wrap(handheld):
        handheld.wait(65_000 - handheld.now_ms)
        assert handheld.world.ticks_ms(handheld.world.now) > 2**29 - 600

    def for_a_month(handheld):
        handheld.wait(310_000)
        for _ in range(31 * 8):  # three hours pass in one nap, and then it naps as usual
            handheld.world.powered_at -= DAY_MS * 1000 // 8
            wakeups = handheld.world.wakeups
            handheld.wait(2000)
            assert 5 <= handheld.world.wakeups - wakeups <= 20
        handheld.press("A")
        handheld.wait(5000)

    fresh = roll_after(lambda handheld: handheld.wait(5000))
    assert len(fresh) == 18
    for wait in (until_the_wrap, for_a_month):
        assert roll_after(wait) == pytest.approx(fresh, abs=3)


def test_the_hand_points_after_four_seconds(switch_on):
    handheld = switch_on(draw=True)
    Player(handheld).until_asked()
    Player(handheld).press("A")
    handheld.wait(3700)
    assert not places(handheld, "icon.hand")
    handheld.wait(400)
    assert len(places(handheld, "icon.hand")) == 1
