"""Where to pick up at power-on: reads the save, checks it whole, and follows settings.toml."""

import struct

from engine import Die, unpack

from .memory import CRASHES_ALLOWED, START, Memory, checksum
from .play import KINDS, Play
from .settings import checked, defaults
from .status import give_up, report

TYPE_CHECKING = False
if TYPE_CHECKING:
    from hardware.device import Device

_LONGEST = 1024
_FIELDS = 4


def load_memory(device: "Device") -> Memory:
    chosen, last_typed, crashes, play = read_fields(device) or [b""] * _FIELDS
    settings = defaults()
    settings.update(_settings_in(chosen))
    typed = old = _settings_in(last_typed)
    if device.settings is not None:  # an unreadable file changes nothing
        typed = checked(device.settings, device.problems)
    if typed != old:
        settings.update({name: value for name, value in defaults().items() if name in old})
        settings.update(typed)
    return Memory(device.chip.storage, settings, typed, min(sum(crashes), CRASHES_ALLOWED), play)


def first_screen(device: "Device", memory: Memory) -> str:
    """Empty if there can be no game."""
    testing = memory.settings["self_test"] == "on"
    if "A" not in device.buttons.names and not testing:
        advice = 'has no button A yet. Set CLOWN_BUTTON_A = "PIN" in settings.toml.'
        give_up(device, device.problems + [f"{device.chip.describe()[0]} {advice}"])
        return ""
    for problem in device.problems:
        report(problem)
    if device.problems:
        return "notices"
    return "self_test" if testing else "title"


def saved_play(memory: Memory) -> Play | None:
    """None unless a sound game is saved, and has not been set aside."""
    field = memory.packed_play
    try:
        seats = field[8]
        game = unpack(field[9 + seats :])
        kinds = [KINDS[kind] for kind in field[9 : 9 + seats]]
    except (IndexError, ValueError):
        return None
    if seats != game.players or memory.crashes >= CRASHES_ALLOWED:
        return None
    die = Die()
    die.state = struct.unpack("<4H", field[:8])
    return Play(game, die, kinds)


def read_fields(device: "Device") -> list[bytes] | None:
    """None unless the storage begins with a whole save of ours."""
    storage = device.chip.storage
    try:
        block = b"" if storage is None else bytes(storage[:_LONGEST])
    except (OSError, RuntimeError):
        return None
    fields = []
    end = len(START)
    for _ in range(_FIELDS):
        start = end + 2
        end = start + int.from_bytes(block[end:start], "little")
        fields.append(block[start:end])
    whole = block.startswith(START) and block[end : end + 3] == checksum(block[:end])
    return fields if whole else None


def _settings_in(field: bytes) -> dict[str, str]:
    pairs = [word.split("=") for word in "".join(chr(byte & 0x7F) for byte in field).split()]
    return checked({pair[0]: pair[-1] for pair in pairs}, [])
