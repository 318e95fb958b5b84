from . import storage
from .chip import world

_FOLDER, _FILE = 0x4000, 0x8000


def listdir(path: str) -> list[str]:
    return list(world.drive.listdir(path))


def stat(path: str) -> tuple[int, ...]:
    size = world.drive.size(path)
    return (_FOLDER if size is None else _FILE, 0, 0, 0, 0, 0, size or 0, 0, 0, 0)


def sync() -> None:
    storage.flush()


def urandom(size: int) -> bytes:
    if "os.urandom" in world.facts["lacks"]:
        raise NotImplementedError("No hardware random available")
    return bytes([world.random_byte() for _ in range(size)])
