"""Who sits in each seat, and with which animal. The settings and the save remember it."""

from clown.seats import EAGER, PERSON, SEATS

from .variants import VARIANTS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from clown.session import Session

ANIMALS = ("lion", "elephant", "duck", "frog", "rabbit", "penguin")


def seated(session: "Session") -> list[str]:
    """Tell who sits in each seat: a person or a kind of robot."""
    settings = session.settings
    return [settings[f"seat_{seat + 1}"] for seat in range(int(settings["players"]))]


def usual_kinds(session: "Session") -> list[str]:
    """Tell who is seated, with a robot wherever the chosen game needs more players."""
    kinds = seated(session)
    return kinds + [EAGER] * (VARIANTS[session.settings["game"]].fewest - len(kinds))


def take_seats(session: "Session", kinds: list[str]) -> None:
    session.settings["players"] = str(len(kinds))
    for seat in range(SEATS):
        session.settings[f"seat_{seat + 1}"] = kinds[seat] if seat < len(kinds) else PERSON


def choose_animal(session: "Session", seat: int, animal: int) -> None:
    """Give a seat an animal. The seat that had it gets this seat's old one."""
    animals = [session.animal(each) for each in range(SEATS)]
    animals[animals.index(animal)], animals[seat] = animals[seat], animal
    session.entries["animals"] = bytes(animals)
