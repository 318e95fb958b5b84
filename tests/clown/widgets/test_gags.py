"""The gags: what each one leaves behind, and which one is chosen."""

import pytest

from clown_handheld.art import mono
from clown_handheld.art.gags import GAGS, things
from clown_handheld.art.gags.album import clown_for
from clown_handheld.art.gags.encoding import props_of
from clown_handheld.art.gags.script import OCCASIONS, How
from clown_handheld.engine import DiceGame, Die
from clown_handheld.manual.rehearsal import rehearse
from clown_handheld.script.player import Player
from looking import MACROPAD, ONE_OF_EACH_SIZE, app, pixels, places, scene_of, session

NAMED = {gag.name: gag for gag in GAGS}
DANCER, AUGUSTE, GIANT = ([6 * part + costume for part in range(8)] for costume in (1, 2, 5))


def act(handheld, hurry=False):
    """Plays the next act of a rehearsal. Returns its milliseconds and its notes."""
    player = Player(handheld, glance_ms=20)
    player.until_asked()
    handheld.press("A")
    start, notes = handheld.now_ms - 80, []
    if hurry:
        handheld.press("A")
    player.until(lambda status: notes.append(handheld.world.hertz) or status["awaits"])
    return handheld.now_ms - start, set(notes) - {0}


def watch_gags(handheld):
    """A list that gains, after each occasion, a number that stands for its gag, or None."""
    gags_class, numbers = handheld.loader.modules["clown.widgets.gags"].Gags, []
    perform = gags_class.perform

    async def note(gags, *arguments, **options):
        fitted = await perform(gags, *arguments, **options)
        numbers.append(app(handheld).stage.gags_played[-1] if fitted else None)
        return fitted

    gags_class.perform = note
    return numbers


def chosen(switch_on, acts, family="dice_wide", board="pybadge", **staging):
    """For each act, a number that stands for its gag, or None."""
    handheld = switch_on(board)
    rehearse(handheld.drive.files, acts, family, **staging)
    player = Player(handheld, glance_ms=200)
    player.until_asked()
    numbers = watch_gags(handheld)
    for _ in acts:
        player.press("A", "A")
    assert len(numbers) == len(acts)
    return numbers


def sprites(group):
    return sum(sprites(layer) if hasattr(layer, "scale") else 1 for layer in group)


@pytest.mark.parametrize(
    ("board", "family", "percent"),
    list(
        zip(ONE_OF_EACH_SIZE, ("dice_narrow", "dice_wide", "dice_wide"), (8, 85, 50), strict=True)
    ),
)
def test_every_gag_sounds_is_brief_and_leaves_the_clown_as_it_stood(
    switch_on, board, family, percent
):
    handheld = switch_on(board, draw=True)
    rehearse(handheld.drive.files, [(gag, clown_for(gag)) for gag in GAGS], family, percent)
    player = Player(handheld)
    for gag in GAGS:
        player.until_asked()
        handheld.wait(200)
        scene = scene_of(handheld)
        before, count = pixels(handheld), sprites(scene.sprites)
        ms, notes = act(handheld)
        assert 1000 < ms < 2000, gag.name
        assert len(notes) > 1 or board == ONE_OF_EACH_SIZE[1], gag.name  # which has no speaker
        assert sprites(scene.sprites) == count, gag.name
        tent = slice(scene.icon, None), slice(scene.stage)
        assert (pixels(handheld)[tent] == before[tent]).all(), gag.name
        handheld.wait(100)
        handheld.press("A")


def test_each_gag_has_a_tune_of_its_own():
    assert len({"".join(beat.tune for beat in gag.beats) for gag in GAGS}) == len(GAGS) >= 16


def test_no_picture_stands_so_briefly_that_it_looks_like_a_stutter():
    for gag in GAGS + mono.GAGS:
        for beat in gag.beats:
            assert beat.ms >= 120 or any(move.how == How.FLY for move in beat.moves), gag.name


def test_a_press_hurries_a_gag_even_when_muted(switch_on):
    def length(hurry):
        handheld = switch_on(mute="on")
        rehearse(handheld.drive.files, [(NAMED["pie"], AUGUSTE)])
        ms, notes = act(handheld, hurry)
        assert not notes
        return ms

    assert length(hurry=True) < 0.75 * length(hurry=False)


def test_none_repeats_while_another_is_unseen_and_then_they_come_in_another_order(switch_on):
    numbers = chosen(switch_on, [("parade", GIANT)] * 30)
    assert len(set(numbers[:6])) == 6
    assert numbers[6:] != numbers[:-6]
    assert all(len(set(numbers[start : start + 4])) == 4 for start in range(27))


@pytest.mark.parametrize("board", ["pybadge", MACROPAD])
@pytest.mark.parametrize("family", ["dice_wide", "cards_narrow"])
def test_every_clown_has_its_moment_however_few_its_parts(switch_on, family, board):
    tallest = GIANT if "dice" in family else [25 * part + 24 for part in range(6)]
    acts = [("parade", tallest[:parts]) for parts in range(len(tallest) + 1)]
    assert None not in chosen(switch_on, acts, family, board, zoom=2)


@pytest.mark.parametrize("board", ["pybadge", MACROPAD])
@pytest.mark.parametrize("occasion", ["trick", "too_large", "robbed", "tie"])
def test_some_occasions_find_a_gag_even_under_the_roof(switch_on, occasion, board):
    assert None not in chosen(switch_on, [(occasion, GIANT)] * 3, board=board)


def test_a_costume_gag_comes_only_with_its_costume_and_as_that_is_put_on(switch_on):
    acts = [("costume", clown) for clown in (GIANT[:5], AUGUSTE[:5], DANCER[:7])]
    assert [bool(number) for number in chosen(switch_on, acts)] == [True, False, False]


def test_a_card_that_stands_for_two_parts_can_bring_a_costume_gag(switch_on):
    dancer = [25 * part + 1 for part in range(4)]
    assert chosen(switch_on, [("costume", dancer)], "cards_wide") != [None]


def test_no_gag_names_an_unknown_occasion_or_has_a_beat_that_reads_as_its_end():
    for gag in GAGS + mono.GAGS:
        assert set(gag.occasions.split()) <= set(OCCASIONS.split()), gag.name
        assert min(beat.ms for beat in gag.beats) >= 10, gag.name


def test_rare_gags_are_rare_but_come(switch_on):
    numbers = chosen(switch_on, [("one", AUGUSTE[:3])] * 300)
    counts = sorted(map(numbers.count, set(numbers)))
    assert len(counts) == 5
    assert counts[2] < 30 < counts[3]


def test_a_game_has_a_few_gags_and_the_rolls_that_its_die_alone_would_give(switch_on):
    handheld = switch_on(players=3)
    player = Player(handheld)
    first = player.start()["seat"]
    game, die = DiceGame(3, first), Die()
    die.state = session(handheld).play.die.state
    turns, numbers = 0, watch_gags(handheld)
    while not game.over:
        turns += game.phase == "chance"
        game.apply(game.chance(die) if game.phase == "chance" else True)
    assert player.finish()["figures"] == game.figures
    assert 6 <= sum(map(bool, numbers)) <= turns * 2 // 3


def test_a_pause_in_a_gag_leaves_nothing_behind(switch_on):
    def resumed(pause_in_gag):
        handheld = switch_on("pybadge", draw=True, steal="always")
        player = Player(handheld, glance_ms=20)
        player.start()
        pack, reads = scene_of(handheld).pack, []
        read = pack.read
        pack.read = lambda *place: reads.append(place) or read(*place)
        numbers = watch_gags(handheld)

        def is_in_a_gag():
            """Each occasion reads its menu in two pieces, and only a gag reads more."""
            return len(reads) > 2 * (len(numbers) + 1)

        while not is_in_a_gag():
            handheld.press("A")
            player.until(lambda status: is_in_a_gag() or status["awaits"])
        if pause_in_gag:
            handheld.wait(400)
            assert not handheld.status()["awaits"]
        else:
            player.until_asked()
        assert player.press("START")["screen"] == "pause"
        player.press("A")
        return pixels(handheld)

    assert (resumed(True) == resumed(False)).all()


def test_a_tie_ends_with_the_seesaw(switch_on):
    handheld = switch_on(draw=True)
    player = Player(handheld)
    player.start()
    game = session(handheld).play.game
    game.chance = lambda _: 2 + (game.seat + game.round) % 2  # Each wins every other round.
    while not game.over:
        player.until_asked()
        handheld.press("A")
    player.until(lambda status: places(handheld, "crown"))
    seesaw = props_of(GAGS).index(things.seesaw)
    player.until(lambda status: places(handheld, "prop", seesaw))
    assert player.until_asked()["winners"] == [0, 1]
    assert not places(handheld, "prop", seesaw)


@pytest.mark.parametrize("full", [False, True])
def test_a_heap_with_no_room_for_props_gets_no_gag(switch_on, full):
    def refuse(_size):
        raise MemoryError

    handheld = switch_on("raspberry_pi_pico_w")
    rehearse(handheld.drive.files, [("trick", AUGUSTE)], "dice_wide")
    Player(handheld).until_asked()
    if full:
        handheld.loader.modules["clown.runtime.allowance"].bytearray = refuse
    numbers = watch_gags(handheld)
    act(handheld)
    assert any(numbers) != full
    assert not handheld.status()["notices"]
