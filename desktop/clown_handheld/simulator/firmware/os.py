from .chip import world


def listdir(path: str) -> list[str]:
    return list(world.drive.listdir(path))


def stat(path: str) -> tuple[int, ...]:
    return (0x8000, 0, 0, 0, 0, 0, world.drive.size(path), 0, 0, 0)


def urandom(size: int) -> bytes:
    if "os.urandom" in world.facts["lacks"]:
        raise NotImplementedError("No hardware random available")
    return bytes([world.random_byte() for _ in range(size)])
