from .chip import world


class RunReason:
    STARTUP, SUPERVISOR_RELOAD = "startup", "supervisor reload"


class _Runtime:
    @property
    def run_reason(self) -> str:
        return RunReason.SUPERVISOR_RELOAD if world.has_reloaded else RunReason.STARTUP

    @property
    def usb_connected(self) -> bool:
        return world.usb_connected


runtime = _Runtime()


def reload() -> None:
    world.reload()


def ticks_ms() -> int:
    return world.ticks_ms(world.now)
