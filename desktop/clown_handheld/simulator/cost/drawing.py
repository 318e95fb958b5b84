"""The work of redrawing one area. The firmware fills each chunk from the top layer down."""

from collections import Counter

import numpy as np

from ..compositor.geometry import Area
from ..compositor.layers import Layer, Rectangle, meeting


def drawing_work(stack: list[Layer], area: Area, rows_in_a_chunk: int) -> Counter[str]:
    tops = np.arange(0, area.height, rows_in_a_chunk)
    bottoms = np.minimum(tops + rows_in_a_chunk, area.height)
    work = Counter({"chunk": len(tops)})
    asked = np.full(len(tops), len(stack))  # how many layers each chunk goes through
    painted = np.zeros((area.height, area.width), np.bool_)
    for depth, layer, part in meeting(stack, area):
        rows, columns = part.within(area)
        shared = (np.minimum(bottoms, rows.stop) - np.maximum(tops, rows.start)).clip(0)
        shared[asked <= depth] = 0
        if not shared.any():
            continue
        ink, bare = layer.look().ink[part.within(layer.area)], ~painted[rows, columns]
        holes = bare > ink
        looked_up, clear = int(np.count_nonzero(bare)), int(np.count_nonzero(holes))
        work["layer in a chunk"] += int(np.count_nonzero(shared))
        work["covered pixel"] += int(shared.sum()) * part.width - looked_up
        work["rectangle pixel" if isinstance(layer, Rectangle) else "tile pixel"] += (
            looked_up - clear
        )
        work["clear pixel"] += clear
        painted[rows, columns] |= ink
        if part.width == area.width:  # a chunk ends at the first layer that fills it all
            filled = shared == bottoms - tops
            filled[(rows.start + np.flatnonzero(holes.any(axis=1))) // rows_in_a_chunk] = False
            asked[filled] = depth + 1
    work["layer asked"] = int(asked.sum())
    return work
