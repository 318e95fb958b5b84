from .chip import world


class _Runtime:
    @property
    def usb_connected(self) -> bool:
        return world.usb_connected


runtime = _Runtime()


def reload() -> None:
    world.reload()


def ticks_ms() -> int:
    return world.ticks_ms(world.now)
