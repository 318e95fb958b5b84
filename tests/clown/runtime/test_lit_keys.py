"""The MacroPad has a light under each key."""

from clown_handheld.script.player import Player

MACROPAD = "adafruit_macropad_rp2040"
GREEN, RED, YELLOW = (0, 15, 0), (15, 0, 0), (15, 12, 0)
BOTTOM_ROW = {10: GREEN, 11: GREEN, 12: GREEN}


def lit(handheld):
    """Red, green and blue, by the key's number."""
    data = handheld.world.pixels
    colours = zip(data[1::3], data[::3], data[2::3], strict=True)
    return {key: colour for key, colour in enumerate(colours, start=1) if any(colour)}


def test_only_the_keys_that_a_question_shows_are_lit(switch_on):
    handheld = switch_on(MACROPAD)
    player = Player(handheld)
    player.until_asked()
    assert lit(handheld) == BOTTOM_ROW | {6: YELLOW}
    player.press("A", "A")
    assert lit(handheld) == BOTTOM_ROW
    while "B" not in player.press("A")["awaits"]:  # She rolls until she may steal.
        pass
    assert lit(handheld) == BOTTOM_ROW | {1: RED}


def test_while_a_move_is_shown_the_whole_pad_has_the_seat_s_colour(switch_on):
    handheld = switch_on(MACROPAD)
    Player(handheld).start()
    handheld.press("A")
    assert len(lit(handheld)) == 12 and len(set(lit(handheld).values())) == 1


def test_in_the_speed_game_each_child_is_shown_a_key_and_keeps_its_colour(switch_on):
    handheld = switch_on(MACROPAD, game="speed", players=6)
    player = Player(handheld)
    player.until_asked()
    player.press("A")
    handheld.press("A")
    called = []
    while not handheld.status()["awaits"]:
        if lit(handheld) and lit(handheld) not in called:
            called.append(lit(handheld))
        handheld.wait(100)
    *each, everybody = called
    assert [sorted(keys) for keys in each] == [[4], [2], [8], [6], [1], [10, 11, 12]]
    assert everybody == lit(handheld) == {key: keys[key] for keys in each for key in keys}
    assert len(set(everybody.values())) == 6
    player.press("START")
    assert lit(handheld) == BOTTOM_ROW | {6: YELLOW}
