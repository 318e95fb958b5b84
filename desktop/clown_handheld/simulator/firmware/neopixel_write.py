from .chip import world
from .digitalio import DigitalInOut


def neopixel_write(output: DigitalInOut, pixels: bytes) -> None:
    power = world.facts["neopixel_power"]
    if world.facts["neopixel"] in output.names:
        world.pixels = bytes(pixels) if not power or world.levels.get(power) else b""
