"""What the handheld tells the outside: notices on the serial console, and a snapshot."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from hardware.device import Device

    from .toy import Toy

notices: list[str] = []
toy: "Toy | None" = None


def report(problem: str) -> None:
    print("Clown:", problem)
    if problem not in notices:
        notices.append(problem)


def give_up(device: "Device", problems: list[str]) -> None:
    """There can be no game, so the firmware's console tells why."""
    device.show_console()
    for problem in problems:
        report(problem)


def snapshot() -> dict[str, object]:
    """A copy of the state. `awaits` lists the buttons that the screen is asking for."""
    play = toy and toy.play
    game = play.game if play else None
    return {
        "screen": toy.screen if toy else "boot",
        "game": play.name if play else None,
        "figures": [list(figure) for figure in game.figures] if game else [],
        "over": game.over if game else False,
        "winners": game.winners() if game else [],
        "seat": game.seat if game else None,
        "awaits": list(toy.awaits) if toy else [],
        "notices": list(notices),
    }
