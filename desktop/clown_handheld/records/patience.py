"""Works out the table by which the clever player weighs a small card against the draws left.

`python -m clown_handheld.records.patience` prints the table for engine/computer.py.
"""

from ..engine.cards import MOST_SIZES, PARTS

FINISHING_BONUS = 6  # in sizes; anything from 4 to 20 wins about as often
NEVER = 255


def patience(sizes: int) -> list[list[int]]:
    """A row for each (largest size that fits, smaller size drawn), with a number for each part.

    The number is the fewest draws left at which waiting promises more than placing.
    """
    chance = 1 / (len(PARTS) * sizes)
    every_size = range(1, sizes + 1)
    states = [(part, top) for part in range(len(PARTS)) for top in every_size]
    # What a clown can still expect to gain, by the part it needs and the size below it.
    worth = dict.fromkeys(states, 0.0) | {(len(PARTS), top): FINISHING_BONUS for top in every_size}
    rows = {(top, size): [NEVER] * len(PARTS) for top in every_size for size in range(1, top)}
    for draws in range(NEVER):
        before = dict(worth)
        for part, top in states:
            for size in range(1, top + 1):
                gain = size + before[part + 1, size] - before[part, top]
                worth[part, top] += chance * max(gain, 0)
                if gain < 0:
                    rows[top, size][part] = min(rows[top, size][part], draws)
    return list(rows.values())


if __name__ == "__main__":
    for deck_sizes in range(2, MOST_SIZES + 1):
        print(f"{deck_sizes} sizes:")
        for numbers in patience(deck_sizes):
            print('b"' + "".join(f"\\x{draws:02x}" for draws in numbers) + '"')
