"""The gallery's shelves, and their bytes."""

import random

import pytest

from clown_handheld.script.player import Player
from looking import backstage

NOBODY, DRESSED_UP, TOGETHER, LION, ELEPHANT = range(5)


@pytest.fixture
def drive(switch_on):
    """Gives the gallery's class, and the two kinds of clown."""
    handheld = switch_on()
    Player(handheld).until_asked()
    anatomy = handheld.loader.modules["clown.anatomy"]
    return backstage(handheld, "gallery").Gallery, anatomy.DICE, anatomy.CARDS


def dice_clown(number):
    return [6 * part + number // 6**part % 6 for part in range(8)]


def old_save(count):
    return {"gallery": b"\x09" + b"".join(bytes([0, *dice_clown(n)]) for n in range(count))}


def shelves(gallery):
    return [[gallery.clown(number) for number in gallery.on_shelf(shelf)] for shelf in range(9)]


def favourites(gallery):
    return [gallery.clown(each) for each in range(len(gallery)) if gallery.is_favourite(each)]


def test_the_clowns_of_an_old_save_are_nobodys_and_unpainted(drive):
    make, dice, cards = drive
    tallest = [24, 49, 74, 99, 124, 149]
    gallery = make({"gallery": bytes([9, 3, *tallest, 0, 0, 0, *dice_clown(6**8 - 1)])})
    assert shelves(gallery)[NOBODY] == [
        (cards, tallest, bytes(6)),
        (dice, [5, 11, 17, 23, 29, 35, 41, 47], bytes(8)),
    ]
    assert favourites(gallery) == [gallery.clown(0)]


def test_paint_lasts_and_makes_another_clown_but_there_are_no_copies(drive):
    make, dice, _ = drive
    entries, giant, paint = {}, dice_clown(6**8 - 1), bytes(range(8))
    for shelf, colours in ((LION, b""), (DRESSED_UP, bytes(8)), (DRESSED_UP, paint), (LION, paint)):
        make(entries).add(dice, giant, shelf, colours)
    gallery = make(entries)
    assert [gallery.clown(each)[2] for each in range(len(gallery))] == [paint, bytes(8)]


def test_on_a_full_shelf_the_oldest_without_a_heart_makes_room(drive):
    make, dice, _ = drive
    gallery = make({})
    for number in range(30):
        gallery.add(dice, dice_clown(number), LION)
        if number == 0:
            gallery.give_heart(0)
    assert [clown[1] for clown in shelves(gallery)[LION]] == [
        *map(dice_clown, [*range(29, 10, -1), 0])
    ]


def test_hearts_leave_a_place_for_the_next_clown(drive):
    make, dice, _ = drive
    gallery = make({})
    for number in range(30):
        gallery.add(dice, dice_clown(number), LION)
        gallery.give_heart(0)
    assert (len(gallery), sum(map(gallery.is_favourite, range(len(gallery))))) == (20, 19)
    assert gallery.clown(0)[1] == dice_clown(29)


@pytest.mark.parametrize("old_clowns", [0, 30])
@pytest.mark.parametrize("seed", range(3))
def test_no_clown_costs_a_favourite_or_anothers_clown_and_all_fit_the_save(drive, seed, old_clowns):
    make, dice, _ = drive
    entries, rng = old_save(old_clowns), random.Random(seed)
    gallery, added = make(entries), [0] * 9
    for number in range(100, 400):
        shelf = rng.randint(DRESSED_UP, min(number // 40, 8))  # Some children come late.
        before, loved = shelves(gallery), favourites(gallery)
        gallery.add(dice, dice_clown(number), shelf)
        added[shelf] += 1
        after = shelves(gallery)
        assert after[shelf][0][1] == dice_clown(number)
        assert len(after[shelf]) >= max(len(before[shelf]), min(added[shelf], 4))
        assert after[:shelf] + after[shelf + 1 :] == before[:shelf] + before[shelf + 1 :]
        assert favourites(gallery) == loved
        if rng.random() < 0.4:
            gallery.give_heart(rng.randrange(len(gallery)))
        assert len(entries["gallery"]) <= 750


def test_any_bytes_give_clowns_that_can_be_drawn(drive):
    gallery = drive[0]({"gallery": b"\x09" + random.Random(1).randbytes(500)})
    clowns = [clown for shelf in shelves(gallery) for clown in shelf]
    assert len(clowns) == 55
    for anatomy, pictures, paint in clowns:
        assert list(map(anatomy.part_of, pictures)) == list(range(len(paint)))
