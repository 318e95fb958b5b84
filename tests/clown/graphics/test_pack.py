"""The board's reading of a pack, with and without the firmware's zlib."""

import io
import zlib

import numpy as np
import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from clown_handheld.art import families_of
from clown_handheld.simulator.simulator import Simulator
from looking import picture

_RUNS = st.lists(st.tuples(st.binary(min_size=1, max_size=40), st.integers(1, 60)), max_size=8)


@pytest.fixture(scope="module")
def without_zlib():
    with Simulator("meowbit_v121", settings=b'CLOWN_BUTTON_A = "BTNA"') as handheld:
        handheld.wait(3000)
        yield handheld


@settings(max_examples=60, deadline=None, derandomize=True)
@given(_RUNS)
@example([(bytes(range(256)), 1), (b"\0", 700), (bytes(range(256)), 2)])
def test_the_slow_inflater_undoes_zlib(without_zlib, runs):
    data = bytes(64) + b"".join(piece * times for piece, times in runs) + bytes(300)
    deflater = zlib.compressobj(level=9, wbits=-10, strategy=zlib.Z_FIXED)
    slow = without_zlib.loader.modules["clown.graphics.slow_inflate"]
    output = memoryview(bytearray(len(data)))
    slow.inflate(io.BytesIO(deflater.compress(data) + deflater.flush()), output)
    assert output == data


@pytest.mark.parametrize("name", ["tile", "podium", "icon"])
def test_a_board_without_zlib_reads_the_pictures_that_were_drawn(without_zlib, name):
    for index, drawn in enumerate(families_of("160x128")[name]):
        assert np.array_equal(picture(without_zlib, name, index)[1], drawn.ink)


def test_a_heap_with_no_gap_for_zlib_still_gives_the_picture(switch_on, monkeypatch):
    def no_gap(*_):
        raise MemoryError

    handheld = switch_on(draw=True)
    handheld.wait(3000)
    usual, _ = picture(handheld, "tile.dice")
    monkeypatch.setattr(handheld.loader.modules["clown.graphics.pack"], "decompress", no_gap)
    assert np.array_equal(picture(handheld, "tile.dice")[0], usual)
