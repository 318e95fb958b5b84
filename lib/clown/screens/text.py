"""Words for the grown-ups."""

from adafruit_display_text.label import Label
from terminalio import FONT

from ..scene import Scene

BRIGHT, GOLD, FAINT = 0xFFFFFF, 0xFFD860, 0x9890B8
_SPELLINGS = {"ä": "ae", "ö": "oe", "ü": "ue", "Ä": "Ae", "Ö": "Oe", "Ü": "Ue", "ß": "ss"}


def translate(language: str, key: str, number: int = 0) -> str:
    """Read from the drive each time, so that no language takes up heap."""
    text = key
    start = key + " = "
    with open(f"/lib/clown/words/{language}.txt") as file:
        for line in file:
            if line.startswith(start):
                text = line[len(start) :].strip()
                break
    for letter, spelling in _SPELLINGS.items():
        if letter in text and not FONT.get_glyph(ord(letter)):  # en_US firmware has no umlauts
            text = text.replace(letter, spelling)
    return text.replace("#", str(number))


def add_label(
    scene: Scene, text: str, x: int, y: int, colour: int = BRIGHT, scale: int = 0
) -> Label:
    """Placed like a sprite, by its middle and its foot."""
    label = Label(FONT, color=colour, scale=scale or scene.text_scale, anchor_point=(0.5, 1))
    label.anchored_position = (x, y)
    label.text = text
    scene.sprites.append(label)
    return label


def add_caption(scene: Scene, text: str = "") -> Label:
    """The line of text on the floor."""
    return add_label(scene, text, scene.stage // 2, scene.height - 1)
