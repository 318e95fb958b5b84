"""The album's side of a gag: its lasting number, its sticker and the clown that shows it again."""

from collections.abc import Sequence

from ..canvas import Canvas, even
from .script import Costume, Gag

# Saves name a gag by its place in this list, so a new name goes at the end and none ever leaves.
# fmt: off
NUMBERED = (
    "rocket", "jack-in-the-box", "balloon", "egg", "frog", "monkey", "sunshine", "teddy",
    "elephant", "huge hat", "bird", "rabbit", "seesaw", "squirting flower", "trousers", "toot",
    "pie", "bubble gum", "honk", "butterfly", "juggling", "in love", "medal", "flowers",
    "slipping hat", "ghost", "flying saucer", "dinosaur",
)
# fmt: on

_STICKER_SIDE = 37
_SMALLEST_STICKER = 0.8  # of that side
_EDGES = 2  # A prop's dark edge adds so many pixels to its width.
_AUGUSTE, _DANCER = Costume.AUGUSTE, Costume.DANCER
_MIDDLING_OUTFIT = (_AUGUSTE, _AUGUSTE, _AUGUSTE, _DANCER, _AUGUSTE, _DANCER, _AUGUSTE, _AUGUSTE)
# A gag for one of these occasions is shown on a clown with only so many parts.
_PARTS_BY_THEN = {"too_large": 4, "tie": 0}


def stickers(gags: Sequence[Gag], scale: float) -> list[Canvas]:
    """Draw each gag's sticker. A prop of about the right size is reused, which costs no bytes."""
    side, pictures = even(_STICKER_SIDE * scale), []
    for gag in gags:
        prop = gag.emblem
        picture = prop.drawn(scale)
        if not side * _SMALLEST_STICKER <= max(picture.width, picture.height) <= side:
            picture = prop.drawn((side - _EDGES) / max(prop.width, prop.height))
        pictures.append(picture)
    return pictures


def clown_for(gag: Gag) -> list[int]:
    """Return the pictures of a middling clown of the dice game, dressed as the gag needs."""
    costumes = list(_MIDDLING_OUTFIT[: gag.lacks])
    for part, any_of in gag.wears.items():
        costumes[part] = any_of[-1]
    count = max(_PARTS_BY_THEN.get(gag.occasions, len(costumes)), gag.fewest_parts)
    return [len(Costume) * part + costume for part, costume in enumerate(costumes[:count])]
