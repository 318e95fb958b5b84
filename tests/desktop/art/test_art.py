"""The artwork's promises to the game, checked on the committed packs."""

from itertools import combinations, pairwise, product

import numpy as np
import pytest
from coloraide import Color
from reading import PACKS, all_but_pixels, by_part, family, header, inked_columns, read_pack

from clown_handheld.art import contact_sheet, families_of, render_all, sizes
from clown_handheld.art.canvas import Canvas
from clown_handheld.art.colours import CARD, FENCE, FENCE_SHADE, INK, SEATS, SILVER
from clown_handheld.art.metrics import SCREENS
from clown_handheld.art.pack import Pictures

every_pack = pytest.mark.parametrize("size", sizes())
every_screen = pytest.mark.parametrize("size", SCREENS)
every_column = pytest.mark.parametrize("column", ["narrow", "wide"])

VISIONS = ("normal", "protan", "deutan", "tritan")


def lab(colour, vision="normal"):
    seen = Color(f"#{colour:06x}")
    if vision != "normal":
        seen.filter(vision, method="machado", in_place=True).clip("srgb")
    return np.array(seen.convert("lab-d65").coords())


def distance(a, b, vision):
    return np.linalg.norm(lab(a, vision) - lab(b, vision))


def test_committed_packs_equal_a_fresh_render(tmp_path):
    """Another zlib may give other bytes, so the pixels have a test of their own below."""
    render_all(tmp_path)
    assert {path.stem for path in PACKS.iterdir()} == set(sizes())
    for size in sizes():
        assert all_but_pixels(size) == all_but_pixels(size, tmp_path), "run `clown art`"


def test_packs_leave_room_on_the_drive():
    assert sum(path.stat().st_size for path in PACKS.glob("*.pics")) <= 300_000
    assert (PACKS / "240x240.pics").stat().st_size <= 130_000  # for a Pico W


@pytest.mark.parametrize(("size", "lender"), [("320x240", (240, 240)), ("128x128", (160, 128))])
def test_a_borrowing_pack_is_only_a_header_that_names_its_lender(size, lender):
    data = (PACKS / f"{size}.pics").read_bytes()
    assert len(data) == 2 + int.from_bytes(data[:2], "little")
    assert b" pictures_width=%d pictures_height=%d " % lender in data


@every_pack
def test_every_pack_has_every_name_that_the_game_asks_for(size):
    left_out = {"trampoline", "icon.trampoline"} if size == "128x64" else set()
    assert header(size).keys() >= header("240x240").keys() - left_out


@every_pack
def test_pictures_that_take_each_others_place_are_alike_in_size_and_depth(size):
    pack = read_pack(size)
    for one, other in (("button", "icon"), ("tile", "animal"), ("thumb", "token")):
        assert len({(pixels.shape, bits) for pixels, bits in pack[one] + pack[other]}) == 1, one


@every_pack
def test_packs_decode_to_what_was_drawn(size):
    for name, canvases in families_of(size).items():
        for canvas, pixels in zip(canvases, family(size, name), strict=True):
            assert np.array_equal(canvas.pixels, pixels), name


@every_pack
def test_pictures_can_be_centred_and_repainted_in_place(size):
    for name, pictures in read_pack(size).items():
        assert all(pixels.any() and pixels.shape[1] % 2 == 0 for pixels, _ in pictures), name
        if len({pixels.shape for pixels, _ in pictures}) == 1:
            assert len({bits for _, bits in pictures}) == 1, name


@every_screen
@every_column
def test_heights_rank_as_scores_do(size, column):
    m = SCREENS[size]
    for game, bases, step in (
        ("dice", m.dice_bases, m.dice_step),
        ("cards", m.size_bases, m.size_step),
    ):
        for base, cards in zip(bases, by_part(size, game, column), strict=True):
            for index, card in enumerate(cards):
                score = 1 + (index if game == "dice" else index // 5)
                assert len(card) == base + step * score
                assert card[0].any() and card[-1].any(), (game, base, score)
                assert card.shape[1] <= getattr(m, column)


@every_screen
def test_the_tallest_clowns_fit_on_the_stage(size):
    m = SCREENS[size]
    for game in ("dice", "cards"):
        assert sum(len(cards[-1]) for cards in by_part(size, game, "wide")) <= m.screen[1] - m.floor


@every_screen
@every_column
@pytest.mark.parametrize("game", ["dice", "cards"])
def test_any_card_joins_any_neighbour_on_both_sides(size, column, game):
    for part, (lower, upper) in enumerate(pairwise(by_part(size, game, column))):
        for (i, below), (j, above) in product(enumerate(lower), enumerate(upper)):
            joint = inked_columns(below[0]) & inked_columns(above[-1])
            assert joint and min(joint) < 0 <= max(joint), (part, i, j)


@every_screen
@pytest.mark.parametrize("name", ["dice_narrow", "dice_wide", "thumb"])
def test_all_48_cards_differ(size, name):
    assert len({(card.shape, card.tobytes()) for card in family(size, name)}) == 48


@every_screen
@every_column
def test_each_size_is_wider_and_taller_than_the_last(size, column):
    parts = by_part(size, "cards", column)
    widths = [[np.ptp(np.flatnonzero(card.any(axis=0))) + 1 for card in cards] for cards in parts]
    assert widths == [[card.shape[1] for card in parts[0][::5] for _ in range(5)]] * 6
    assert widths[0][-1] == getattr(SCREENS[size], column)
    for cards in parts:
        assert all(
            np.less(small.shape, large.shape).all()
            for small, large in zip(cards, cards[5:], strict=False)
        )


@every_pack
def test_backdrops_and_bars_are_opaque_and_buttons_can_dip(size):
    for name in ("floor", "bar", "rack", "thumb", "blank_wide", "blank_narrow"):
        assert all(pixels.all() for pixels in family(size, name))
    assert not any(button[-2:].any() for button in family(size, "button"))


@pytest.mark.parametrize("vision", VISIONS)
def test_seat_colours_stay_apart(vision):
    nearest = min(distance(a.colour, b.colour, vision) for a, b in combinations(SEATS, 2))
    print(f"{vision}: {nearest:.1f}")
    assert nearest >= 25


@every_screen
def test_whatever_stands_on_the_wall_has_a_dark_line_on_both_sides(size):
    for name in ("dice_wide", "dice_narrow", "icon", "button", "tile", "die", "prop", "logo"):
        for index, pixels in enumerate(family(size, name)):
            empty = np.pad(pixels == 0, 1, constant_values=True)
            sides = pixels[(pixels != 0) & (empty[1:-1, :-2] | empty[1:-1, 2:])]
            assert set(sides) == {INK}, (name, index)


@every_screen
def test_the_tent_is_bright_and_text_can_be_read_on_it(size):
    def contrast(one, other):
        return Color(f"#{one:06x}").contrast(f"#{other:06x}")

    numbers = header(size)
    backdrops = [numbers[name] for name in ("wall", "stripe", "panel", "paper")]
    for backdrop in (*backdrops, CARD, *(seat.beam for seat in SEATS)):
        assert contrast(numbers["ink"], backdrop) >= 9
    for backdrop in (FENCE, FENCE_SHADE):
        assert contrast(numbers["caption_ink"], backdrop) >= 4.5


@every_pack
@every_column
@pytest.mark.parametrize("most", [3, 5])
def test_a_cards_back_and_its_size_marks_fit_the_blank(size, column, most):
    (blank,), (back,) = family(size, f"blank_{column}"), family(size, f"back_{column}")
    widths = [mark.shape[1] for mark in family(size, f"size_of_{most}_{column}")]
    assert back.shape == blank.shape
    depths = {name: [bits for _, bits in found] for name, found in read_pack(size).items()}
    assert depths[f"back_{column}"] == depths[f"blank_{column}"]
    assert (
        max(depths[f"cards_{column}"] + depths[f"size_of_{most}_{column}"])
        <= depths[f"blank_{column}"][0]
    )
    assert widths == sorted(set(widths))
    assert widths[-1] <= blank.shape[1]


@every_screen
@pytest.mark.parametrize("name", ["podium", "animal", "token"])
def test_a_robot_is_metal_and_shows_its_seats_colour(size, name):
    for index, pixels in enumerate(family(size, name)):
        assert (SILVER in pixels) == (index >= len(SEATS))
        assert SEATS[index % len(SEATS)].colour in pixels


def test_a_picture_that_no_palette_holds_is_named():
    with pytest.raises(ValueError, match="stray 0: 123456"):
        Pictures({"stray": [Canvas.from_grid("xx", {"x": 0x123456})]})


@every_pack
def test_a_contact_sheet_is_a_colour_image(size):
    assert contact_sheet(size).mode == "RGB"
