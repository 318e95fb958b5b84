from .chip import world


class _Implementation:
    name = "circuitpython"
    version = (10, 2, 1)


implementation = _Implementation()
platform = world.facts["platform"]
modules: dict[str, object] = {}  # the host puts its own table here
