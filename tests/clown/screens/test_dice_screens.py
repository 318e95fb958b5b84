"""The dice game, played by button."""

import pytest

from clown_handheld.script.player import Player
from looking import (
    ONE_OF_EACH_SIZE,
    backstage,
    film,
    picture,
    pixels,
    places,
    scene_of,
    session,
    until_steal,
)


def test_a_screen_that_is_left_and_the_start_up_code_leave_the_heap(switch_on):
    handheld = switch_on()
    player = Player(handheld)
    player.until_asked()
    player.press("A")
    players = handheld.loader.modules["clown.screens.players"]
    assert players.run
    player.press("A")
    assert not vars(players)
    assert not {"clown.startup.boot", "hardware.setup.parts", "clown.screens.players"} & set(
        handheld.loader.modules
    )


def test_the_third_press_of_a_rolls(switch_on):
    player = Player(switch_on())
    assert player.until_asked()["screen"] == "title"
    assert player.press("A")["screen"] == "players"
    assert player.press("A")["figures"] == [[], []]
    assert sum(map(len, player.press("A")["figures"])) == 1


@pytest.mark.parametrize("players", range(2, 7))
def test_a_alone_plays_a_game_and_starts_a_rematch(switch_on, players):
    player = Player(switch_on())
    player.until_asked()
    player.press("A")
    player.next(players - 2)
    player.press("A")
    end = player.finish()
    heights = [sum(figure) for figure in end["figures"]]
    assert [len(figure) for figure in end["figures"]] == [8] * players
    assert end["winners"] == [seat for seat in range(players) if heights[seat] == max(heights)]
    again = player.press("A")
    assert (again["screen"], again["over"], again["figures"]) == ("dice", False, [[]] * players)


def test_a_seed_repeats_a_game_and_another_does_not(switch_on):
    def figures(seed):
        player = Player(switch_on(seed=seed))
        player.start()
        return player.finish()["figures"]

    assert figures(1) == figures(1) != figures(2)


@pytest.mark.parametrize(("button", "stolen"), [("A", True), ("B", False)])
def test_at_a_steal_a_takes_and_b_leaves(switch_on, button, stolen):
    handheld = switch_on(players=3)
    before = until_steal(handheld)
    assert before["awaits"] == ["A", "B"]
    thief = before["seat"]
    after = Player(handheld).press(button)
    assert len(after["figures"][thief]) == len(before["figures"][thief]) + stolen
    assert (after["figures"] == before["figures"]) != stolen


@pytest.mark.parametrize("board", ["pybadge", "raspberry_pi_pico"])
def test_no_pointer_of_a_steal_lies_in_the_thiefs_face(switch_on, board):
    handheld = switch_on(board, draw=True, players=3)
    player, posters, pointers = Player(handheld), [], 0
    status = player.start()
    table = handheld.loader.modules["clown.screens.dice"].DiceTable
    play_turn, height = table.play_turn, scene_of(handheld).pack.height("pointer")
    table.play_turn = lambda self: posters.append(self.turns.poster) or play_turn(self)
    while not status["over"]:
        if posters and len(posters[-1].group) and "B" in status["awaits"]:
            face = posters[-1]
            for x, y in places(handheld, "pointer") + places(handheld, "pointer", mirrored=True):
                assert abs(x - face.x) >= face.half_width or y - height // 2 >= face.y
                pointers += 1
        status = player.press("A")
    assert pointers > 5


@pytest.mark.parametrize("rule", ["always", "never"])
def test_a_family_rule_answers_every_steal(switch_on, rule):
    player = Player(switch_on(players=4, steal=rule))
    status, robberies = player.start(), 0
    while not status["over"]:
        assert status["awaits"] == ["A"]
        before, status = status, player.press("A")
        robberies += any(map(lambda a, b: len(a) < len(b), status["figures"], before["figures"]))
    assert (robberies > 0) == (rule == "always")


@pytest.mark.parametrize("board", ONE_OF_EACH_SIZE)
@pytest.mark.parametrize("players", [2, 6])
def test_the_screen_shows_every_clown_the_turn_and_the_cards(switch_on, board, players):
    handheld = switch_on(board, draw=True, players=players, steal="always")
    player = Player(handheld)
    status = player.start()
    while min(map(len, status["figures"])) < 3 or len(set(map(len, status["figures"]))) == 1:
        status = player.press("A")
    scene, part = scene_of(handheld), min(map(len, status["figures"]))
    family = "dice_wide" if players == 2 else "dice_narrow"
    middles = [scene.stage * (2 * seat + 1) // (2 * players) for seat in range(players)]
    for x, figure in zip(middles, status["figures"], strict=True):
        y = scene.floor
        for index in (6 * level + pips - 1 for level, pips in enumerate(figure)):
            assert (x, y) in places(handheld, family, index)
            y -= scene.pack.height(family, index)
    first_band = scene.pack.number("bands") * status["seat"]
    beam, _ = picture(handheld, family.replace("dice", "beam"), first_band)
    lit = pixels(handheld)[0, middles[status["seat"]]]
    assert (lit == beam[0, beam.shape[1] // 2]).all()
    held = {f[part]: seat for seat, f in enumerate(status["figures"]) if len(f) > part}
    width, height = scene.pack.width("rack") // 2, scene.pack.height("rack") // 3
    for pips in range(1, 7):
        face = ("token", held[pips]) if pips in held else ("thumb", 6 * part + pips - 1)
        cards = [(x - scene.stage) // width + y // height * 2 for x, y in places(handheld, *face)]
        assert pips - 1 in cards


def test_the_die_tumbles_and_shows_the_pips_of_the_card_that_travels(switch_on):
    handheld = switch_on(draw=True)
    seat = Player(handheld).start()["seat"]
    handheld.press("A")
    (pips,) = handheld.status()["figures"][seat]
    faces, stops, was_large = set(), set(), False
    for _ in range(50):
        handheld.wait(33)
        faces |= {face for face in (pips - 1, 6, 7, 8) if places(handheld, "die", face, scale=2)}
        stops |= set(places(handheld, "dice_wide", pips - 1))
        was_large |= bool(places(handheld, "dice_wide", pips - 1, scale=2))
    assert was_large
    assert faces == {pips - 1, 6, 7, 8}
    assert len(stops) > 8


@pytest.mark.parametrize("board", ONE_OF_EACH_SIZE)
def test_at_the_end_the_clowns_stand_as_tall_as_they_scored(switch_on, board):
    handheld = switch_on(board, draw=True, players=3)
    player = Player(handheld)
    player.start()
    end = player.finish()
    scene = scene_of(handheld)
    necks, crowned = [], {x for x, _ in places(handheld, "crown", 0) if x < scene.stage}
    for seat, figure in enumerate(end["figures"]):
        x = scene.stage * (2 * seat + 1) // 6
        (neck,) = [y for at, y in places(handheld, "dice_wide", 6 * 6 + figure[6] - 1) if at == x]
        necks.append((sum(figure[:6]), scene.floor - neck))
        assert (x in crowned) == (seat in end["winners"])
    step = 3 if scene.height == 240 else 2
    assert len({height - step * pips for pips, height in necks}) == 1


def test_sound_plays_during_animation_and_the_frames_keep_coming(switch_on):
    handheld = switch_on(draw=True)
    Player(handheld).start()
    handheld.wait(1000)
    frames, notes = film(handheld), set()
    handheld.down("A")
    for _ in range(50):
        handheld.wait(10)
        notes.add(handheld.world.hertz)
    assert len(notes - {0}) >= 3
    assert len(frames) >= 13


def test_a_new_child_is_shown_large_and_one_who_goes_again_small(switch_on):
    handheld = switch_on(draw=True, steal="never")
    player = Player(handheld)
    player.until_asked()
    backstage(handheld, "players").choose_animal(session(handheld), 0, 4)
    status, last, seen = player.press("A", "A"), None, set()
    while len(seen) < 3:
        seat, again = status["seat"], status["seat"] == last
        if max(map(sum, status["figures"])) > 12:  # The clowns would leave less room.
            player.finish()
            status, last = player.press("A"), None
            continue
        assert places(handheld, "animal", (4, 1)[seat], scale=1 if again else 2)
        assert places(
            handheld,
            "icon.again" if again else "icon.pass",
            scale=2,
            mirrored=not again and seat == 0,
        )
        seen.add("again" if again else seat)
        status, last = player.press("A"), seat


def test_the_sign_gives_way_to_the_die_without_a_roll(switch_on):
    handheld = switch_on(draw=True)
    Player(handheld).start()
    handheld.wait(3000)
    assert places(handheld, "die.waiting", scale=2)
    assert (handheld.status()["figures"], handheld.status()["awaits"]) == ([[], []], ["A"])


def test_a_robot_is_shown_as_one_and_nobody_passes_the_toy(switch_on):
    handheld = switch_on(draw=True, seat_2="eager", steal="always")
    Player(handheld).start()
    assert not places(handheld, "icon.pass", scale=2)
    handheld.press("A")
    Player(handheld).until(lambda _: places(handheld, "animal.eager", 1, scale=2))
    assert not places(handheld, "icon.pass", scale=2)


def test_the_dice_game_does_not_load_the_card_game(switch_on):
    handheld = switch_on()
    player = Player(handheld)
    player.start()
    player.finish()
    assert "engine.cards" not in handheld.loader.modules


@pytest.mark.parametrize("game", ["dice", "together"])
@pytest.mark.parametrize("players", [4, 5, 6])
def test_a_crowd_plays_briskly_by_the_simulators_clock(switch_on, game, players):
    handheld = switch_on(game=game, players=players)
    player = Player(handheld, glance_ms=50)
    status, waits = player.start(), []
    while not status["over"]:
        pressed = handheld.now_ms
        status = player.press("A")
        waits.append(handheld.now_ms - pressed)
    *turns, finale = waits
    assert sum(turns) / len(turns) <= 1600
    assert finale <= 20_000
