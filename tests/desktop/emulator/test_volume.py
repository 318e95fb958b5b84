import fatfs
import pytest

from clown_handheld import ClownError
from clown_handheld.drive.files import drive_files
from clown_handheld.emulator.volume import fat_volume


@pytest.mark.parametrize("megabytes", [1, 15])
def test_a_volume_holds_the_whole_drive(megabytes):
    files = drive_files() | {"settings.toml": b""}
    volume = fat_volume(files, megabytes << 20)
    assert len(volume) == megabytes << 20
    assert volume[54:57] == b"FAT"  # no partition table: the firmware makes one up
    partition = fatfs.create_extended_partition(fatfs.RamDisk(bytearray(volume)))
    partition.mount()
    found = {
        f"{folder}/{name}".lstrip("/"): partition.read_file(f"{folder}/{name}")
        for folder, _, names in partition.walk("/")
        for name in names
    }
    partition.unmount()
    assert found == files


def test_a_file_that_does_not_fit_is_named():
    with pytest.raises(ClownError, match=r"^settings\.toml does not fit"):
        fat_volume({"code.py": b"pass", "settings.toml": bytes(1 << 20)}, 1 << 20)
