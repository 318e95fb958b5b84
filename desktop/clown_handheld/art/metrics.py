"""The sizes of everything, in pixels. A new screen needs only a new row in SCREENS."""

from dataclasses import dataclass

Size = tuple[int, int]


@dataclass(frozen=True)
class Metrics:
    screen: Size
    panel: int
    floor: int
    narrow: int
    wide: int
    dice_step: int
    dice_bases: tuple[int, ...]  # shoes, trousers, hips, belly, chest, collar, face, hat
    size_step: int
    size_bases: tuple[int, ...]  # shoes, legs, body, arms, head, hat
    card: Size
    pip: int
    thumb: Size
    icon: int
    tile: int
    bunting: int
    letter: Size
    pile: Size
    stick: int
    mark: int
    bar: Size
    crown: Size
    star: int
    confetti: int
    mount: int  # of a sticker in the album

    @property
    def widest_mark(self) -> int:
        """A low screen has no room over its clowns for cards with the largest stars."""
        return self.screen[1] // 4

    @property
    def tallest_clown(self) -> int:
        return sum(base + 6 * self.dice_step for base in self.dice_bases)


# fmt: off
SCREENS = {
    "160x128": Metrics(
        screen=(160, 128), panel=40, floor=14, narrow=20, wide=40,
        dice_step=2, dice_bases=(2, 1, 0, 1, 2, 0, 10, 2),
        size_step=3, size_bases=(2, 3, 3, 3, 10, 3),
        card=(20, 28), pip=2, thumb=(16, 14), icon=20, tile=36, bunting=6, letter=(22, 26),
        pile=(32, 18), stick=8, mark=1, bar=(12, 2), crown=(18, 12), star=8, confetti=4,
        mount=28,
    ),
    "240x135": Metrics(
        screen=(240, 135), panel=60, floor=16, narrow=30, wide=40,
        dice_step=2, dice_bases=(2, 1, 0, 1, 2, 0, 10, 2),
        size_step=3, size_bases=(2, 3, 3, 3, 10, 3),
        card=(30, 29), pip=2, thumb=(22, 14), icon=24, tile=36, bunting=7, letter=(30, 28),
        pile=(44, 18), stick=10, mark=1, bar=(16, 2), crown=(22, 14), star=8, confetti=4,
        mount=28,
    ),
    "240x240": Metrics(
        screen=(240, 240), panel=60, floor=26, narrow=30, wide=60,
        dice_step=3, dice_bases=(4, 2, 1, 2, 6, 1, 19, 5),
        size_step=5, size_bases=(3, 4, 4, 4, 15, 4),
        card=(30, 56), pip=6, thumb=(22, 24), icon=30, tile=54, bunting=10, letter=(34, 48),
        pile=(48, 36), stick=12, mark=2, bar=(18, 4), crown=(28, 20), star=10, confetti=6,
        mount=44,
    ),
}
# fmt: on
