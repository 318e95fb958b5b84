"""Paint, which moves every bright colour of a picture so many steps round a colour wheel.

Patterns stay as they are, and so do skin, white and outlines. One bit has none of these colours.
"""

from displayio import Palette

# Red, orange, yellow, green, cyan, blue, purple and pink, exactly as the packs have them.
WHEEL = (0xF83434, 0xFF8C18, 0xFFDC30, 0x38CC50, 0x70E4F8, 0x3888FF, 0xB060F8, 0xFF84C0)


def painted_colour(colour: int, paint: int) -> int:
    return WHEEL[(WHEEL.index(colour) + paint) % len(WHEEL)] if colour in WHEEL else colour


def painted(plain: Palette, paint: int) -> Palette:
    """Return a painted copy of a palette."""
    palette = Palette(len(plain))
    for place in range(len(plain)):
        palette[place] = painted_colour(plain[place], paint)  # type: ignore[arg-type]
    if plain.is_transparent(0):
        palette.make_transparent(0)
    return palette
