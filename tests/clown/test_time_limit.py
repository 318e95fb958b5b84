"""The parents' play time."""

from clown_handheld.script.player import Player

MINUTE = 60_000


def browse_until(handheld, ms):
    while handheld.now_ms < ms:
        handheld.press("UP")
        handheld.wait(10_000)
    return handheld.status()["screen"]


def test_it_is_off_by_default(switch_on):
    assert browse_until(switch_on(), 62 * MINUTE) == "title"


def test_the_game_under_way_is_finished_and_then_no_other_begins(switch_on):
    handheld = switch_on(play_time=5, players=3)
    player = Player(handheld)
    assert browse_until(handheld, 4.7 * MINUTE) == "title"
    player.press("A", "A")
    assert player.finish()["winners"]
    assert handheld.now_ms > 5.3 * MINUTE
    for _ in range(40):
        handheld.press("A")
        handheld.wait(300)
    assert handheld.status()["screen"] == "curtain"


def test_only_a_grown_up_or_the_switch_opens_the_curtain(switch_on):
    handheld = switch_on(play_time=5)
    player = Player(handheld)
    assert browse_until(handheld, 5.5 * MINUTE) == "curtain"
    player.press("A", "B", "START")
    player.hold()
    assert player.press("A")["screen"] == "curtain"
    player.hold()
    assert player.pass_gate()["screen"] == "title"
    assert browse_until(handheld, handheld.now_ms + 4.5 * MINUTE) == "title"
    assert browse_until(handheld, handheld.now_ms + MINUTE) == "curtain"
    handheld.power_cut()
    assert player.until_asked()["screen"] == "title"


def test_time_in_which_nobody_plays_does_not_count(switch_on):
    handheld = switch_on(play_time=5)
    handheld.wait(20 * MINUTE)
    assert browse_until(handheld, 22 * MINUTE) == "title"
