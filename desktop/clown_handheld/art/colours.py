"""Every colour, as 0xRRGGBB, and the palettes that group them."""

from typing import NamedTuple

CLEAR = 0

WHITE = 0xFFFFFF
INK = 0x181028
SILVER = 0xC0C4DC
SLATE = 0x747898
RED = 0xF83434
WINE = 0xA81838
ORANGE = 0xFF8C18
YELLOW = 0xFFDC30
GREEN = 0x38CC50
CYAN = 0x70E4F8
BLUE = 0x3888FF
PURPLE = 0xB060F8
PINK = 0xFF84C0
PEACH = 0xFFC898
BROWN = 0xC4804C

FOREST = 0x148038
NAVY = 0x2050B8
DUSK = 0x403C68
CARD = 0xD4F0FC

# The tent. A picture stands out from these by its outline of INK.
WALL = 0xFFF0C8
STRIPE = 0xFFDCA0
PANEL = 0x70D0D0
FENCE = 0xD83450
FENCE_SHADE = 0xB82444


class Seat(NamedTuple):
    colour: int
    shade: int
    beam: int
    fur: int
    fur_shade: int


SEATS = (
    Seat(0xE84010, 0x982408, beam=0xFFA890, fur=0xFFC850, fur_shade=0xD05C14),
    Seat(0x2860F0, 0x1838A0, beam=0xA0C0FF, fur=0xB0C4F0, fur_shade=0x8098D8),
    Seat(0xFFE020, 0xB89410, beam=0xFFF060, fur=0xFFF498, fur_shade=0xF0C030),
    Seat(0x10A878, 0x086848, beam=0x90E4A8, fur=0x88E048, fur_shade=0x48A830),
    Seat(0xF070D0, 0xA03888, beam=0xFFB8E8, fur=0xFFF0F4, fur_shade=0xF0C4DC),
    Seat(0xB8F8FF, 0x60A8C0, beam=0xA8ECF8, fur=0x485490, fur_shade=0x343C70),
)

# Index 0, transparent, is left out. Order matters: a picture that keeps to a palette's first
# colour is stored at 1 bit a pixel, and one that keeps to its first three at 2 bits.
# fmt: off
PALETTES = (
    (WHITE, INK, YELLOW, SILVER, SLATE, RED, WINE, ORANGE, GREEN, CYAN, BLUE, PURPLE, PINK, PEACH,
     BROWN),
    (INK, WHITE, SILVER, SLATE, DUSK, RED, WINE, ORANGE, YELLOW, GREEN, FOREST, BLUE, NAVY, CYAN),
    (WHITE, INK, SILVER),
    (INK, DUSK, YELLOW),
    (DUSK, RED, WHITE),
    (RED, WHITE, WINE),
    *(
        (seat.beam, seat.shade, seat.colour, seat.fur, seat.fur_shade,
         INK, WHITE, SILVER, SLATE, RED, ORANGE, YELLOW, PINK)
        for seat in SEATS
    ),
)

# These have no transparent colour, which makes a picture quicker to draw.
OPAQUE_PALETTES = ((DUSK, WHITE), (FENCE, FENCE_SHADE, YELLOW, INK), (CARD, *PALETTES[0]))

# A card, its part and its size mark share this one, so that the board can copy one onto another.
# CARD comes late, so that a blank card has four bits a pixel, as the parts do.
CARD_PALETTE = (INK, WHITE, SILVER, CYAN, RED, YELLOW, WINE, ORANGE, GREEN, BLUE, PURPLE, PINK,
                PEACH, BROWN, CARD)

# Each size of the card game has its colour, on the screen and on paper.
SIZE_COLOURS = (CYAN, YELLOW, RED, GREEN, PURPLE)

# The letters of the text grids.
LETTERS = {
    ".": CLEAR, "W": WHITE, "K": INK, "s": SILVER, "S": SLATE, "R": RED, "w": WINE, "O": ORANGE,
    "Y": YELLOW, "G": GREEN, "C": CYAN, "B": BLUE, "V": PURPLE, "P": PINK,
}
# fmt: on
