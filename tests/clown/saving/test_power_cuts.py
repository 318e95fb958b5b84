"""What a power cut may cost, at any instant and on each chip."""

import random

import pytest
from saving import CHIPS, everything, flash_of, reboot, reboot_with, watch_flash, with_save

from clown_handheld.script.player import Player
from looking import PICO, app, session

every_chip = pytest.mark.parametrize("board", CHIPS)


def parts(status):
    return sum(map(len, status["figures"]))


def full(switch_on, board):
    """With 30 clowns, 10 favourites and an unfinished game, in format 2."""
    handheld = with_save(switch_on(board), "full-gallery.bin")
    Player(handheld).until_asked()
    return handheld


def cut_in_every_state(handheld, play):
    """Each state that the flash goes through must open as the last whole save or a later one."""
    saver = session(handheld).saver
    saves, write = [everything(handheld)], session(handheld).pack

    def note_save():
        saves.append({name: data for name, data in write().items() if name != "family"})
        return write()

    session(handheld).pack = note_save
    states = watch_flash(handheld)
    play()
    del handheld.world.advance
    assert saver.is_safe() and handheld.world.erases_beside_files == 0
    reached = 0
    for state in states:
        reboot_with(handheld, state)
        reached = saves.index(everything(handheld), reached)
    return len(states), saves[reached] == saves[-1]


@every_chip
def test_a_cut_in_any_step_of_the_migration_and_the_next_writes_loses_nothing(switch_on, board):
    handheld = full(switch_on, board)
    player = Player(handheld)

    def play():
        player.choose("gallery")
        player.pick("nobody", "next", "heart")
        handheld.wait(3000)
        player.pick("back", "leave")
        player.choose("resume")
        player.press("A", "A")
        handheld.wait(30_000)

    states, reached_the_end = cut_in_every_state(handheld, play)
    assert states > 30 and reached_the_end
    assert (handheld.status()["gallery"], handheld.status()["favourites"]) == (30, 11)


def test_a_cut_in_any_step_of_making_room_on_an_rp2_loses_nothing(switch_on):
    handheld = switch_on(PICO, players=6)
    player = Player(handheld)
    player.start()
    while len(handheld.flash.rstrip(b"\xff")) < 2900:
        player.press("A")
    assert not handheld.world.erases
    states, reached_the_end = cut_in_every_state(handheld, lambda: player.press(*"AAAA"))
    assert states > 20 and reached_the_end
    assert handheld.world.wear == {"drive": 1, "nvm 0": 1}


@pytest.mark.parametrize("game", ["dice", "cards", "speed"])
def test_an_rp2_loses_at_most_the_move_under_way_and_no_roll_changes(switch_on, game):
    def start():
        handheld = switch_on(PICO, game=game, players=3, seat_2="clever", rounds=2, beat=1)
        return handheld, Player(handheld).start()

    handheld, status = start()
    unbroken = Player(start()[0]).finish()
    player, cuts = Player(handheld), 0
    while not status["over"]:
        assert reboot(handheld)["figures"] == status["figures"]
        status, cuts = player.press("A"), cuts + 1
        before = session(handheld).position(game)
        while session(handheld).position(game) == before:  # To turn a card over is no move yet.
            status = player.answer(status)
    assert cuts > 10
    assert status["figures"] == unbroken["figures"]


@every_chip
def test_a_cut_at_a_random_moment_costs_at_most_30_seconds_of_play(switch_on, board):
    handheld = switch_on(board, players=6)
    player, rng = Player(handheld), random.Random(board)
    player.start()
    progress, cuts = [], []
    while not handheld.status()["over"]:
        handheld.press("A")
        handheld.wait(rng.randrange(3000))
        progress.append((handheld.now_ms, parts(handheld.status())))
        cuts.append((handheld.now_ms, flash_of(handheld)))
    for when, flash in cuts:
        owed = max([count for at, count in progress if at <= when - 30_000], default=0)
        assert parts(reboot_with(handheld, flash)) >= owed
    assert owed > 35


@every_chip
@pytest.mark.parametrize("on_usb", [False, True])
def test_a_heart_and_a_setting_are_saved_within_three_seconds(switch_on, board, on_usb):
    handheld = full(switch_on, board)
    handheld.world.usb_connected, player = on_usb, Player(handheld)
    player.open_parents_menu()
    player.point_at("mute", "DOWN")
    handheld.press("A")
    handheld.wait(2900)
    reboot(handheld)
    assert session(handheld).settings["mute"] == "on"
    player.choose("gallery")
    player.pick("nobody", "next")
    player.seek("heart")
    handheld.press("A")
    handheld.wait(2900)
    assert reboot(handheld)["favourites"] == 11


@every_chip
def test_a_cut_in_the_finale_leads_to_the_result_and_a_seen_result_is_not_offered(switch_on, board):
    handheld = switch_on(board)
    player = Player(handheld)
    status = player.start()
    while not status["over"]:
        handheld.press("A")
        status = player.until(lambda status: status["awaits"] or status["screen"] == "parade")
    handheld.wait(200)
    assert reboot(handheld)["gallery"] == 2
    result = player.press("A")
    assert (result["screen"], result["figures"]) == ("winners", status["figures"])
    player.choose("home")
    handheld.wait(3000)
    assert (reboot(handheld)["game"], handheld.status()["gallery"]) == (None, 2)


@every_chip
def test_each_kind_of_game_keeps_its_own_position(switch_on, board):
    handheld = switch_on(board, beat=1)
    player, left = Player(handheld), {}
    player.until_asked()
    for game in ("dice", "cards", "speed"):
        player.choose(game)
        player.answer(player.answer(player.press("A")))
        left[game] = player.pause()["figures"]
    handheld.wait(3000)
    for game, figures in left.items():
        reboot(handheld)
        status = player.choose("resume" if handheld.status()["game"] == game else game)
        assert (status["screen"], status["figures"]) == (game, figures)


@every_chip
@pytest.mark.parametrize("game", ["dice", "cards"])
def test_no_erase_falls_into_a_motion_and_the_flash_lasts_80_hours(switch_on, board, game):
    """Two players are the worst case, as each game's end is written at once."""
    handheld = switch_on(board, game=game)
    player, world, in_motion = Player(handheld), handheld.world, []
    status, count_erase = player.start(), world.count_erase
    world.count_erase = lambda part: (
        count_erase(part),
        in_motion.extend(app(handheld).stage.scene.tweens),
    )
    while handheld.now_ms < 15 * 60_000:
        handheld.wait(1000)
        status = player.answer(status)
    hours = handheld.now_ms / 3_600_000
    assert in_motion == []
    for part, erases in world.wear.items():
        assert (100_000 if part == "drive" else 10_000) / (erases / hours) >= 80, part


def test_waiting_and_browsing_write_nothing(switch_on):
    handheld = full(switch_on, "pybadge")
    Player(handheld).next(9)
    handheld.wait(400_000)
    assert handheld.world.erases == 0


def test_robots_that_play_until_it_sleeps_lose_nothing(switch_on):
    robots = {f"seat_{seat}": "eager" for seat in range(1, 7)}
    handheld = switch_on(game="cards", players=6, rounds=9, **robots)
    Player(handheld).until_asked()
    Player(handheld).press("A")
    handheld.press("A")
    handheld.wait(335_000)
    asleep_at = handheld.status()["figures"]
    assert reboot(handheld)["figures"] == asleep_at and any(asleep_at)


@every_chip
def test_flash_that_is_a_file_gets_every_move(switch_on, board):
    """That is how the window plays any board."""
    handheld = switch_on(board)
    handheld.world.flash_is_file = True
    Player(handheld).start()
    figures = Player(handheld).press("A", "A", "A")["figures"]
    assert (reboot(handheld)["figures"], handheld.world.erases) == (figures, 0)
