"""Plain `clown bench` notices a drive that has become slower or larger."""

import shutil
from functools import partial

import pytest

from clown_handheld.bench import heap, predictions
from clown_handheld.deploy.drive import drive_files
from clown_handheld.simulator.micropython import MicroPython


def test_needless_work_at_power_on_is_past_its_limit(monkeypatch):
    def slower(board):
        files = drive_files(board)
        return files | {"code.py": b"for n in range(30_000): pair = [n, n]\n" + files["code.py"]}

    (before,) = predictions.figures_from_source()
    monkeypatch.setattr(predictions, "drive_files", slower)
    (after,) = predictions.figures_from_source()
    assert after.value > before.value + 1000
    assert after.fails


@pytest.mark.skipif(not shutil.which("micropython"), reason="needs micropython")
def test_mashing_tells_a_heap_that_is_too_small_from_an_ample_one():
    assert heap.runs_out_when_mashed(partial(MicroPython, heap_kib=100), "seed")
    assert not heap.runs_out_when_mashed(partial(MicroPython, heap_kib=400, compiled=True), "seed")
