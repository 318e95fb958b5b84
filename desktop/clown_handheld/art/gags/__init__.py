"""The gags: their props, their scripts, and the bytes that the board plays."""

from collections.abc import Sequence

from ..canvas import Canvas
from ..metrics import Metrics
from .album import stickers
from .encoding import encode, props_of
from .repertoire import GAGS
from .script import Gag

__all__ = ["GAGS", "Gag", "draw_props", "draw_stickers", "encode_gags"]


def draw_props(m: Metrics) -> list[Canvas]:
    return [prop.drawn(_scale(m)) for prop in props_of(GAGS)]


def draw_stickers(m: Metrics) -> list[Canvas]:
    return stickers(GAGS, _scale(m))


def encode_gags(gags: Sequence[Gag], m: Metrics) -> tuple[dict[str, int], bytes]:
    """Return the numbers for a pack's header, and the bytes for its end."""
    return encode(gags, _scale(m))


def _scale(m: Metrics) -> float:
    """Return how much gags shrink. They are written in the pixels of the largest screen."""
    return m.dice_step / 3
