"""Plain `clown bench` notices a drive that has become larger."""

import shutil
from functools import partial

import pytest

from clown_handheld.bench import counts, heap
from clown_handheld.drive.files import drive_files
from clown_handheld.simulator.micropython import MicroPython


def test_more_code_before_the_title_is_past_its_limit():
    assert not any(figure.fails for figure in counts.start_figures())
    needless = b"from clown.screens import dice, cards, speed\n" + drive_files()["code.py"]
    assert all(figure.fails for figure in counts.start_figures({"code.py": needless}))


@pytest.mark.skipif(not shutil.which("micropython"), reason="needs micropython")
def test_mashing_tells_a_heap_that_is_too_small_from_an_ample_one():
    assert heap.runs_out_when_mashed(partial(MicroPython, heap_kib=100), "seed")
    assert not heap.runs_out_when_mashed(partial(MicroPython, heap_kib=400, compiled=True), "seed")
