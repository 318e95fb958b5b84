"""Every game and every screen in one boot, by button."""

from .. import ClownError
from .player import Player

SETTINGS = b"CLOWN_PLAYERS = 6\nCLOWN_SEAT_5 = clever\nCLOWN_SEAT_6 = eager\n"
GAMES = ("dice", "cards", "speed")
_MENU = """
back volume mute brightness steal pace sizes deck rounds beat language self_test empty_gallery reset
"""


def tour(player: Player) -> None:
    """From power-on with SETTINGS."""
    player.until_asked()
    play_each_game(player)
    change_settings(player, "sizes", "sizes", "deck", "rounds", "language")
    play_each_game(player)
    change_settings(player, "pace", "self_test")
    _visit_dressing_room(player)
    _visit_gallery(player)
    _learn_and_leave(player)


def play_each_game(player: Player) -> None:
    """From the title with the dice game picked, and back to that."""
    for game in GAMES:
        player.press("A", "A")
        _expect(player, game)
        player.finish()
        player.press("B")
        player.next()
    player.next(3)
    player.press("A")  # so that the title remembers the dice game
    player.next(2)
    player.press("A")
    _expect(player, "title")


def change_settings(player: Player, *entries: str) -> None:
    """From the title with the dice game picked: press A on each entry of the parents' menu."""
    player.next(4)
    player.hold()
    menu, at = _MENU.split(), 0
    for entry in (*entries, "back"):
        _expect(player, "parents")
        player.next((menu.index(entry) - at) % len(menu), "DOWN")
        at = menu.index(entry)
        if player.press("A")["screen"] == "self_test":
            player.hold()
            break
    _expect(player, "title")


def _visit_dressing_room(player: Player) -> None:
    player.next(3)
    player.press("A", "A")
    _expect(player, "dressing")
    player.next(8, "DOWN")
    for _ in range(2):
        player.press("A")
        player.next(1, "DOWN")
    player.press("A")


def _visit_gallery(player: Player) -> None:
    player.next(5)
    player.press("A", "A")
    _expect(player, "gallery")
    player.pause()  # which makes a favourite here
    player.next(7)
    player.press("A")
    _expect(player, "title")


def _learn_and_leave(player: Player) -> None:
    player.next()
    player.press("A")
    player.next()
    player.press("A", "A")
    _expect(player, "robots")
    player.next(6)
    player.press(*"A" * 20)
    player.pause()
    player.press("A")
    _expect(player, "cards")
    player.pause()
    player.next()
    player.hold()
    _expect(player, "title")


def _expect(player: Player, screen: str) -> None:
    if (found := player.handheld.status()["screen"]) != screen:
        raise ClownError(f"the tour expected the screen '{screen}', and found '{found}'")
