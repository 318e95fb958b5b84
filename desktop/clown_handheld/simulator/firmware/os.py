from .chip import world

_FOLDER, _FILE = 0x4000, 0x8000


def listdir(path: str) -> list[str]:
    names = list(world.drive.listdir(path))
    if world.meter:
        world.meter.look_up(path)
        world.spend("name listed", len(names))
    return names


def stat(path: str) -> tuple[int, ...]:
    if world.meter:
        world.meter.look_up(path)
    size = world.drive.size(path)
    return (_FOLDER if size is None else _FILE, 0, 0, 0, 0, 0, size or 0, 0, 0, 0)


def urandom(size: int) -> bytes:
    if "os.urandom" in world.facts["lacks"]:
        raise NotImplementedError("No hardware random available")
    return bytes([world.random_byte() for _ in range(size)])
