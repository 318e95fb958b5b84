"""Which pack of pictures a screen gets. The installer asks this too, so it imports nothing."""


def choose_pack(width: int, height: int, sizes: list[tuple[int, int]]) -> tuple[int, int] | None:
    """Return the size of the pack for this screen, or None if the screen is too small for any.

    The tallest pack that fits wins. Of two equally tall, it is the one that covers more of the
    screen once it is enlarged by a whole factor, and then the wider one.
    """

    def merit(size: tuple[int, int]) -> tuple[int, int, int]:
        factor = min(width // size[0], height // size[1])
        return size[1], size[0] * factor * factor, size[0]

    fitting = [size for size in sizes if size[0] <= width and size[1] <= height]
    return max(fitting, key=merit) if fitting else None
