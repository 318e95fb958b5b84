"""Every game and every screen in one boot, by button."""

from .player import Player

SETTINGS = b"CLOWN_PLAYERS = 6\nCLOWN_SEAT_5 = clever\nCLOWN_SEAT_6 = eager\n"
_MENU = ("back", "volume", "mute", "brightness", "steal", "pace", "sizes", "deck", "rounds", "beat")
_MENU_ENTRIES = (*_MENU, "language", "self_test", "reset")


def tour(player: Player) -> None:
    """From power-on with SETTINGS. Ends on the title."""
    player.until_asked()
    play_each_game(player)
    change_settings(player, "sizes", "sizes", "deck", "rounds", "language")
    play_each_game(player)
    change_settings(player, "pace", "self_test")
    _visit_dressing_room(player)
    _learn_and_leave(player)


def play_each_game(player: Player) -> None:
    """From the title with the dice game picked, and back to that."""
    for _ in range(3):
        player.press("A", "A")
        player.finish()
        player.press("B")
        player.next()
    player.next(2)
    player.press("A")  # the title remembers the last game that was picked
    _back_from_players(player)


def change_settings(player: Player, *entries: str) -> None:
    """From the title with the dice game picked: press A on each entry of the parents' menu."""
    player.next(4)
    player.hold()
    at = 0
    for entry in (*entries, "back"):
        player.next((_MENU_ENTRIES.index(entry) - at) % len(_MENU_ENTRIES), "DOWN")
        at = _MENU_ENTRIES.index(entry)
        if player.press("A")["screen"] == "self_test":
            player.hold()
            return


def _back_from_players(player: Player) -> None:
    """The way back is the second choice after the remembered line-up."""
    player.next(2)
    player.press("A")


def _visit_dressing_room(player: Player) -> None:
    player.next(3)
    player.press("A", "A")
    player.next(8, "DOWN")
    player.press("A")
    player.next(1, "DOWN")
    player.press("A")


def _learn_and_leave(player: Player) -> None:
    player.next()
    player.press("A")
    player.next()
    player.press("A", "A")  # choose robots, and change the first seat
    player.next(6)
    player.press(*"A" * 20)
    player.pause()
    player.press("A")
    player.pause()
    player.next()
    player.hold()
