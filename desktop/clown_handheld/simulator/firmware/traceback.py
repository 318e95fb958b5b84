from .chip import world


def print_exception(error: BaseException) -> None:
    world.print_exception(error)
