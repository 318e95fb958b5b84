import numpy as np
import pytest

from clown_handheld.emulator.timeline import Timeline


def block(colour, width=2, height=2):
    return np.full((height, width), colour, np.uint16)


def animated(*ends):
    """One square that takes a new colour in the millisecond before each end."""
    timeline = Timeline(8, 8)
    for colour, end in enumerate(ends, 1):
        timeline.draw(end - 1, end, 0, 0, block(colour))
    return timeline


def test_rectangles_are_one_update_until_a_pixel_is_repainted_or_the_bus_falls_silent():
    timeline = Timeline(8, 8)
    timeline.draw(0, 1, 0, 0, block(1))
    timeline.draw(2, 3, 1, 1, block(1))
    timeline.draw(4, 5, 0, 0, block(2))
    timeline.draw(31, 32, 6, 6, block(2))
    assert [(u.start, u.end) for u in timeline.updates] == [(0, 3), (4, 5), (31, 32)]
    assert [change.pixels for change in timeline.changes] == [4, 3, 4, 4]


def test_any_sleep_ends_an_update():
    timeline = animated(10)
    timeline.sleep(11, 12)
    timeline.draw(13, 14, 4, 4, block(1))
    assert len(timeline.updates) == 2


def test_frames_run_from_end_to_end_in_motions_of_three_updates_or_more():
    timeline = animated(10, 40, 90, 700, 730, 1300, 1320, 1800)
    assert timeline.frames(0, 2000) == [30, 50, 20, 480]
    assert timeline.frames(1000, 2000) == [20, 480]


@pytest.mark.parametrize(("nap", "frames"), [(49, [30, 30, 140]), (50, [30, 30])])
def test_naps_that_add_up_to_a_rest_end_a_motion(nap, frames):
    timeline = animated(10, 40, 70, 210)
    timeline.sleep(80, 80 + nap)
    timeline.sleep(140, 140 + nap)
    assert timeline.frames(0, 300) == frames


def test_an_update_that_changes_nothing_is_no_frame():
    timeline = animated(10, 50)
    timeline.draw(89, 90, 0, 0, block(2))
    assert timeline.frames(0, 100) == []


def test_awake_counts_the_part_of_a_sleep_that_lies_inside():
    timeline = Timeline(8, 8)
    timeline.sleep(10, 30)
    timeline.sleep(40, 60)
    assert [timeline.asleep(0, end) for end in (0, 5, 20, 35, 50, 99)] == [0, 0, 10, 20, 30, 40]
    assert timeline.awake(20, 60) == 0.25


def test_a_change_is_timed_by_its_place_in_the_rectangle():
    timeline, pixels = Timeline(8, 8), block(0, 4, 2)
    pixels[1, :2] = 7
    timeline.draw(100, 108, 0, 0, pixels)
    timeline.sleep(110, 300)
    assert (timeline.first_change(90), timeline.settled(90, 300)) == (105, 106)
    assert timeline.first_change(107) is None


def test_the_screen_settles_with_the_last_change_before_a_rest():
    timeline = animated(10, 400, 600)
    timeline.sleep(410, 590)
    assert timeline.settled(0, 700) == 400
    assert timeline.settled(500, 700) is None
    assert [timeline.is_still(time) for time in (5, 300, 450, 550)] == [True, False, False, True]


def test_the_first_picture_is_whole_lit_and_neither_plain_nor_the_console():
    timeline = Timeline(8, 8)
    timeline.light(0, True)
    timeline.draw(10, 11, 0, 0, block(0x8157))
    timeline.draw(100, 101, 0, 0, block(5, 8, 4))
    timeline.draw(102, 103, 0, 4, block(5, 8, 4))
    assert timeline.first_picture is None
    timeline.draw(200, 201, 0, 0, block(6))
    timeline.draw(202, 203, 4, 4, block(6))
    timeline.draw(300, 301, 0, 0, block(7))
    assert timeline.first_picture == 203


def test_a_picture_drawn_in_the_dark_counts_when_the_light_comes_on():
    timeline = animated(10)
    assert timeline.first_picture is None
    timeline.light(50, True)
    timeline.light(60, False)
    assert timeline.first_picture == 50
