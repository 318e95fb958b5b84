"""Every game and every screen in one boot, by button."""

from .. import ClownError
from .player import Player

SETTINGS = b"CLOWN_PLAYERS = 6\nCLOWN_SEAT_5 = clever\nCLOWN_SEAT_6 = eager\n"
GAMES = ("dice", "cards", "speed", "together")
_PRESSES_IN_AN_ACT = 16
_BETWEEN_PRESSES_MS = 100
_COMPILING_MS = 1000


def tour(player: Player) -> None:
    """Play it all, from power-on with SETTINGS."""
    player.until_asked()
    play_each_game(player)
    _take_hearts_off(player)
    change_settings(player, "sizes", "sizes", "deck", "rounds", "language")
    play_each_game(player)
    change_settings(player, "pace", "test")
    _visit_dressing_room(player)
    _visit_gallery(player)
    _learn_and_pause(player)


def play_each_game(player: Player) -> None:
    """Start and end on the title."""
    for game in GAMES:
        player.choose(game)
        _expect(player, "players")
        player.press("A")
        _expect(player, game)
        player.finish()
        player.choose("home")
        _expect(player, "title")


def change_settings(player: Player, *entries: str) -> None:
    """Press A on each of these entries of the parents' menu. Start and end on the title."""
    player.open_parents_menu()
    for entry in (*entries, "back"):
        _expect(player, "parents")
        if player.choose(entry, "DOWN")["screen"] == "self_test":
            player.hold()
            break
    _expect(player, "title")


def _take_hearts_off(player: Player) -> None:
    player.open_parents_menu()
    player.choose("hearts", "DOWN")
    player.pass_gate()
    _expect(player, "hearts")
    player.pick("next", "heart", "heart", "leave")
    _expect(player, "title")


def _visit_dressing_room(player: Player) -> None:
    player.choose("dressing")
    _expect(player, "dressing")
    player.press("A")
    player.seek("leave")
    player.next()
    player.press("A")  # This takes the brush. One bit has none, and shakes up a surprise.
    player.pick("hat", "shoes", "gallery", "leave")


def _visit_gallery(player: Player) -> None:
    player.choose("gallery")
    player.pick("dressed", "heart", "clown", "circus")
    _play_each_act(player)
    player.pick("back", "album", "next", "back", "leave")
    _expect(player, "title")


def _play_each_act(player: Player) -> None:
    while player.handheld.status()["chosen"] != "home":
        for _ in range(_PRESSES_IN_AN_ACT):
            player.press("A")
            player.handheld.wait(_BETWEEN_PRESSES_MS)
        _expect(player, "circus")
        player.next()
    player.press("A")


def _learn_and_pause(player: Player) -> None:
    player.choose("cards")
    player.choose("robots", "DOWN")
    _expect(player, "robots")
    player.choose("go")
    player.press(*"A" * 19)
    player.pause()
    player.press("A")
    _expect(player, "cards")
    player.pause()
    _expect(player, "pause")


def _expect(player: Player, screen: str) -> None:
    """A board that is compiling source may take a moment to notice the last press."""
    if player.handheld.status()["screen"] != screen:
        player.handheld.wait(_COMPILING_MS)
        if (found := player.until_asked()["screen"]) != screen:
            raise ClownError(f"the tour expected the screen '{screen}', and found '{found}'")
