"""Plain `clown bench` notices a drive that has become larger."""

import shutil
from functools import partial

import pytest

from clown_handheld.bench import heap
from clown_handheld.simulator.micropython import MicroPython


@pytest.mark.skipif(not shutil.which("micropython"), reason="needs micropython")
def test_mashing_tells_a_heap_that_is_too_small_from_an_ample_one():
    assert heap.runs_out_when_mashed(partial(MicroPython, heap_kib=100), "seed")
    assert not heap.runs_out_when_mashed(partial(MicroPython, heap_kib=400, compiled=True), "seed")
