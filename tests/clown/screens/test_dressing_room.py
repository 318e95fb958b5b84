from clown_handheld.script.player import Player
from looking import places, scene_of


def worn(handheld):
    """The pips of each part, read off the screen from the shoes up."""
    scene, clown = scene_of(handheld), []
    x, y = 62, scene.floor
    for part in range(8):
        cards = range(6 * part, 6 * part + 6)
        card = max(card for card in cards if (x, y) in places(handheld, "dice_wide", card))
        clown.append(card % 6 + 1)
        y -= scene.pack.height("dice_wide", card)
    return tuple(clown)


def enter(switch_on):
    handheld = switch_on(draw=True)
    player = Player(handheld)
    player.until_asked()
    player.next(3)
    assert player.press("A")["screen"] == "dressing"
    return handheld, player


def test_each_part_flips_through_its_six_cards(switch_on):
    handheld, player = enter(switch_on)
    for part in range(7, -1, -1):
        seen = set()
        for _ in range(6):
            player.press("A")
            seen.add(worn(handheld)[part])
        assert seen == {1, 2, 3, 4, 5, 6}
        player.press("DOWN")


def test_a_shake_dresses_a_random_clown_and_the_tent_leads_home(switch_on):
    handheld, player = enter(switch_on)
    player.press("UP", "UP", "UP")
    clowns = set()
    for _ in range(3):
        player.press("A")
        clowns.add(worn(handheld))
    assert len(clowns) == 3
    assert player.press("DOWN", "DOWN", "A")["screen"] == "title"
