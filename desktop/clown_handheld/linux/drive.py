"""The drive as a Raspberry Pi gets it: in memory, with the kits for HATs."""

from pathlib import Path

from .. import ClownError
from ..drive.files import drive_files
from ..drive.manifest import MANIFEST

KITS = {path.stem: path for path in sorted(Path(__file__).with_name("kits").glob("*.toml"))}
_KIT_FOLDER = "hardware/kits/"
_LARGEST_SETTINGS = 2**20


def files_for(settings: bytes) -> dict[str, bytes]:
    """Return the drive's files. The kits for a Pico fit no Pi, so the HATs take their place."""
    files = {
        path: data
        for path, data in drive_files().items()
        if not path.startswith((_KIT_FOLDER, MANIFEST))
    }
    hats = {_KIT_FOLDER + path.name: path.read_bytes() for path in KITS.values()}
    return files | hats | {"settings.toml": settings}


def settings_for(kit: str | None, path: Path | None) -> bytes:
    """Return the settings file, or else one that only names the kit."""
    if path is None:
        if not kit or kit.lower() not in KITS:
            raise ClownError(f"give --kit {' or --kit '.join(KITS)}, or pins with --settings FILE")
        return f'CLOWN_KIT = "{kit}"\n'.encode()
    try:
        with path.open("rb") as file:
            return file.read(_LARGEST_SETTINGS)  # The drive refuses far less, and says so.
    except OSError as error:
        raise ClownError(f"cannot read {path}: {error.strerror}") from error
