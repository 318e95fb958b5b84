"""Power cuts and faulty storage."""

import random
from pathlib import Path

import pytest

from clown_handheld.script.player import Player
from looking import CLUE, FEATHER, PICO, session

RELEASED = Path(__file__).parents[1] / "data" / "save-v1.bin"


def position(handheld):
    play = session(handheld).play
    return play and (handheld.loader.modules["engine"].pack(play.game), play.die.state, play.kinds)


def reboot(handheld):
    handheld.power_cut()
    status = Player(handheld).until_asked()
    assert (status["screen"], status["notices"]) == ("title", [])
    return position(handheld)


def paused_game(switch_on, board="pybadge", **settings):
    handheld = switch_on(board, **settings)
    player = Player(handheld)
    player.start()
    player.press("A", "A", "A")
    player.pause()
    return handheld


@pytest.mark.parametrize("game", ["dice", "cards", "speed"])
def test_after_a_cut_at_every_move_a_continues_from_a_true_position(switch_on, game):
    handheld = switch_on(game=game, players=3, seat_2="clever", rounds=2, sizes=4, beat=1)
    player = Player(handheld)
    status, moves = player.start(), 0
    while not status["over"]:
        handheld.press("START")
        player.until(lambda status: status["screen"] == "pause" and status["awaits"])
        saved = position(handheld)
        status = player.answer(player.press("A"))  # this move is lost with the power
        lost = status["figures"]
        if status["over"]:  # which is saved at once
            break
        assert reboot(handheld) == saved
        status = player.answer(player.press("A"))
        assert status["figures"] == lost, "switching off changed a roll"
        moves += 1
    assert moves > 10


@pytest.mark.parametrize("board", ["pybadge", PICO, CLUE, FEATHER])
def test_a_cut_at_any_stage_of_a_write_gives_the_old_the_new_or_a_fresh_start(switch_on, board):
    handheld = paused_game(switch_on, board)
    old, player = position(handheld), Player(handheld)
    player.press("A", "A")
    new = position(handheld)
    handheld.wait(19_000)
    stages = {bytes(handheld.world.flash): None}
    advance = handheld.world.advance

    def note_stage(microseconds):
        stages[bytes(handheld.world.flash)] = None
        advance(microseconds)

    handheld.world.advance = note_stage
    handheld.wait(2000)
    del handheld.world.advance
    outcomes = []
    for flash in stages:
        handheld.power_cut()
        handheld.world.flash[:] = flash
        outcomes.append(reboot(handheld))
    assert len(outcomes) > 15
    assert (outcomes[0], outcomes[-1]) == (old, new)
    assert outcomes[1:-1] == [None] * (len(outcomes) - 2)


def test_a_real_cut_in_the_middle_of_a_write_starts_afresh(switch_on):
    handheld = paused_game(switch_on)
    Player(handheld).press("A", "A")
    while handheld.world.erases == 1:
        handheld.wait(5)
    assert reboot(handheld) is None


def test_it_writes_only_what_changed_after_20_seconds_or_on_pause(switch_on):
    handheld = switch_on()
    player = Player(handheld)
    handheld.wait(30_000)
    player.press("A", "A", "A")
    handheld.wait(19_000)
    assert handheld.world.erases == 0
    handheld.wait(200_000)
    assert handheld.world.erases == 1
    player.pause()
    assert handheld.world.erases == 1
    player.press("A", "A")
    player.pause()
    assert handheld.world.erases == 2


@pytest.mark.parametrize("game", ["dice", "cards"])
def test_steady_play_writes_every_three_minutes_and_as_a_game_ends(switch_on, game):
    handheld = switch_on(game=game, players=6)
    player = Player(handheld)
    player.start()
    while handheld.now_ms < 31 * 60_000:
        handheld.wait(1500)
        player.press("A")
    # At worst, a game ends just after a timed write. 10,000 erases then last 250 hours.
    assert 8 <= handheld.world.erases <= 31 * 2 / 3


def test_a_finished_or_abandoned_game_is_not_offered(switch_on):
    handheld = paused_game(switch_on)
    player = Player(handheld)
    player.next()
    player.hold()
    assert reboot(handheld) is None
    handheld = paused_game(switch_on)
    Player(handheld).finish()
    handheld.wait(21_000)
    assert reboot(handheld) is None
    handheld = paused_game(switch_on)
    Player(handheld).finish()
    Player(handheld).press("B")
    assert reboot(handheld) is None


@pytest.mark.parametrize(
    "fill", [b"\xff", b"\0", b"another program", b"CLWN\x01", b"CLWN\x02\x09", b"CLWN\x03"]
)
def test_foreign_storage_is_left_alone_until_there_is_a_game_to_save(switch_on, fill):
    handheld = switch_on()
    before = handheld.world.flash[:] = (fill * 8192)[:8192]
    assert reboot(handheld) is None
    handheld.wait(30_000)
    assert handheld.world.flash == before
    Player(handheld).press("A", "A", "A")
    handheld.wait(21_000)
    assert handheld.world.flash[1024:] == before[1024:]
    assert position(handheld) == reboot(handheld)


@pytest.mark.parametrize("fault", ["refuses", "worn"])
def test_the_game_plays_on_storage_that_fails(switch_on, fault):
    handheld = switch_on()
    handheld.world.flash_fault = fault
    player = Player(handheld)
    player.start()
    player.pause()
    assert player.finish()["over"]
    assert reboot(handheld) is None


def test_damaged_saves_never_crash_and_count_only_if_sound(switch_on):
    """Half get a fresh checksum, so that the checks behind it are reached too."""
    rng = random.Random(4)
    for game in ("dice", "speed"):
        handheld = paused_game(switch_on, game=game, beat=1)
        checksum = handheld.loader.modules["clown.save"].checksum
        whole = bytes(handheld.world.flash).rstrip(b"\xff")
        for attempt in range(80):
            damaged = bytearray(whole)
            damaged[rng.randrange(rng.choice([0, len(whole) - 45]), len(whole) - 3)] ^= (
                1 << rng.randrange(8)
            )
            if attempt % 2:
                damaged[-3:] = checksum(damaged[:-3])
            handheld.power_cut()
            handheld.world.flash[: len(whole)] = damaged
            resumed = reboot(handheld)
            assert attempt % 2 or resumed is None
            if resumed:
                assert Player(handheld).press("A", "A")["notices"] == [], handheld.serial


def test_the_checksum_is_the_documented_one(switch_on):
    handheld = paused_game(switch_on)
    assert handheld.loader.modules["clown.save"].checksum(b"123456789").hex() == "21cf02"


def test_a_save_of_format_1_opens_whole(switch_on):
    handheld = switch_on(
        file=b"CLOWN_GAME=cards\nCLOWN_PLAYERS=3\nCLOWN_SEAT_2=clever\nCLOWN_ROUNDS=2"
    )
    saved = RELEASED.read_bytes()
    handheld.world.flash[: len(saved)] = saved
    player = Player(handheld)
    assert player.until_asked()["figures"] == [[2, 1, 1, 1], [3, 3, 3, 3, 3, 3], [2, 1]]
    assert session(handheld).play.kinds == ["person", "clever", "person"]
    assert (session(handheld).settings["volume"], session(handheld).settings["language"]) == (
        "4",
        "de",
    )
    player.finish()
    assert session(handheld).play.game.scores() == [14, 29, 11]


@pytest.mark.parametrize("game", ["dice", "cards", "speed"])
def test_a_save_of_format_1_is_written_back_whole_as_format_2(switch_on, game):
    old = (RELEASED.parent / "released" / f"{game}.bin").read_bytes()
    handheld = switch_on(volume=1)
    handheld.drive.unreadable.add("settings.toml")  # so that it changes no setting
    handheld.world.flash[: len(old)] = old
    Player(handheld).until(lambda status: status["screen"] == "title")
    read = handheld.loader.modules["clown.save"].read
    session(handheld)._saved = []  # as if something had changed
    handheld.wait(21_000)
    assert handheld.world.flash.startswith(b"CLWN\x02")
    new_fields, old_fields = read(handheld.world.flash), read(old)
    assert new_fields[:3] == old_fields[:3]
    save = handheld.loader.modules["clown.save"]
    assert new_fields[3] == save.pack_play(save.unpack_play(old_fields[3], b""))
    assert all(read(old)[:4])


def test_the_fullest_save_fits_in_the_kilobyte_that_is_read(switch_on):
    seats = {f"seat_{seat}": "clever" for seat in range(1, 7)}
    words = {"mute": "off", "steal": "always", "pace": "quick", "deck": "double", "language": "en"}
    numbers = dict.fromkeys(("volume", "brightness", "beat"), 10) | {"sizes": 5, "rounds": 9}
    handheld = switch_on(game="speed", players=6, self_test=0, **seats, **words, **numbers)
    player = Player(handheld)
    player.until_asked()
    for _ in range(30):
        session(handheld).gallery.add("dice", list(range(0, 48, 6)))
    player.press("A")
    handheld.press("A")
    handheld.wait(1000)
    player.press("START")
    handheld.power_cut()
    status = player.until_asked()
    assert (status["game"], status["gallery"]) == ("speed", 30)


def test_a_refused_write_is_tried_again(switch_on):
    handheld = paused_game(switch_on)
    handheld.world.flash_fault = "refuses"
    Player(handheld).finish()
    handheld.world.flash_fault = ""
    handheld.wait(21_000)
    assert (reboot(handheld), handheld.status()["gallery"]) == (None, 2)


def test_robots_that_play_until_it_sleeps_lose_nothing(switch_on):
    handheld = switch_on(players=6, **{f"seat_{seat}": "eager" for seat in range(1, 7)}, rounds=9)
    handheld.drive.files["settings.toml"] += b"CLOWN_GAME = cards"
    Player(handheld).until_asked()
    Player(handheld).press("A")
    handheld.press("A")
    handheld.wait(301_000)
    asleep_at = position(handheld)
    assert asleep_at
    assert reboot(handheld) == asleep_at
