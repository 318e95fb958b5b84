"""What the toy tells a grown-up when it cannot go on. It is loaded only then."""

from .manifest import check_files
from .notices import report

TYPE_CHECKING = False
if TYPE_CHECKING:
    from hardware.device import Device


def give_up(device: "Device", error: Exception | None) -> None:
    """Show the firmware's console, and print on it why there can be no game."""
    device.show_console()
    for problem in device.problems + [_cause(device, error)]:
        report(problem)


def _cause(device: "Device", error: Exception | None) -> str:
    if isinstance(error, MemoryError):
        return "This board has too little memory. Clown needs about 160 KB."
    if isinstance(error, ImportError) and str(error).startswith("adafruit_"):
        return (
            f"The library {error} is missing, damaged or too old. Run clown install again, or"
            " replace every copy of it with the one in Adafruit's bundle."
        )
    if isinstance(error, ImportError) or _lacks_a_file():
        return (
            "files are missing. Run clown install again, or copy code.py, engine, hardware and lib."
        )
    return device.fault or "It cannot go on. Switch off and on, or copy Clown again."


def _lacks_a_file() -> bool:
    """An empty file counts too: it loads, and fails in some other way when it is used."""
    try:
        list(check_files())
    except ImportError:
        return True
    return False
