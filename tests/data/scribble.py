"""A code.py for a Pico or a PicoSystem. Each press of A changes its scene at random."""

import time

import bitmaptools
import board
import busdisplay
import busio
import displayio
import fourwire
import keypad
import vectorio

SEED, ROTATION = 1, 270
state = SEED


def below(bound):
    global state
    state = (state * 75 + 74) % 65537
    return state // 7 % bound


def one_of(things):
    return things[below(len(things))]


def new_palette():
    palette = displayio.Palette(16)
    for index in range(16):
        palette[index] = below(256) << 16 | below(256) << 8 | below(256)
    if below(3):
        palette.make_transparent(0)
    return palette


def new_bitmap(values):
    bitmap = displayio.Bitmap(18, 12, values)
    for cell in range(18 * 12):
        bitmap[cell] = below(min(values, 16))
    return bitmap


def new_grid():
    shape = one_of([{}, {"width": 3, "height": 2, "tile_width": 6, "tile_height": 4}, {"width": 2}])
    return displayio.TileGrid(
        one_of(bitmaps), pixel_shader=one_of(palettes), x=below(120), y=below(120), **shape
    )


def new_rectangle():
    size = {"width": 1 + below(70), "height": 1 + below(40)}
    place = {"x": below(150), "y": below(150)}
    return vectorio.Rectangle(pixel_shader=one_of(palettes), color_index=1, **size, **place)


def add(layer, group):
    group.insert(below(len(group) + 1), layer)
    homes[id(layer)] = group
    return layer


def nudge(layer):
    reach = one_of([1, 5, 40])
    layer.x = (layer.x + below(2 * reach + 1) - reach + 10) % 170 - 10
    layer.y = (layer.y + below(2 * reach + 1) - reach + 10) % 170 - 10


def rehouse(layer):
    """The last group gets no rectangle: removing it then, the firmware reads a stray area."""
    homes[id(layer)].remove(layer)
    add(layer, one_of(groups if layer in grids else groups[:-1]))


def restack(group):
    homes[id(group)].remove(group)
    add(group, homes[id(group)])


def redraw(bitmap):
    memoryview(bitmap)[0] = below(16) if bitmap.bits_per_value == 8 else below(256)
    bitmap.dirty(0, 0, 8, 1 + below(12))


def retile(grid):
    grid[below(grid.width * grid.height)] = below(9) if grid.tile_width == 6 else 0


def set_item(thing, index, value):
    thing[index] = value


CHANGES = (
    lambda: nudge(one_of(grids)),
    lambda: nudge(one_of(grids + groups[1:])),
    lambda: nudge(one_of(rectangles)),
    lambda: setattr(one_of(grids), "hidden", not below(3)),
    lambda: setattr(one_of(grids + rectangles + groups[1:]), "hidden", not below(4)),
    lambda: setattr(one_of(grids + rectangles), "pixel_shader", one_of(palettes)),
    lambda: setattr(one_of(grids), one_of(["flip_x", "flip_y"]), not below(2)),
    lambda: setattr(one_of(grids), "bitmap", one_of(bitmaps)),
    lambda: setattr(one_of(groups[1:]), "scale", 1 + below(2)),
    lambda: setattr(one_of(rectangles), one_of(["width", "height"]), 1 + below(60)),
    lambda: setattr(one_of(rectangles), "color_index", below(16)),
    lambda: rehouse(one_of(grids + rectangles)),
    lambda: restack(groups[-1]),
    lambda: retile(one_of(grids)),
    lambda: redraw(one_of(bitmaps)),
    lambda: set_item(one_of(bitmaps), (below(18), below(12)), below(2)),
    lambda: set_item(one_of(palettes), below(16), below(2) * 0xFF8040),
    lambda: one_of(bitmaps[:2]).fill(below(2)),
    lambda: bitmaptools.blit(
        bitmaps[2], one_of(bitmaps[:3]), below(18), below(12), 2, 1, 11, 9, skip_source_index=0
    ),
)

if hasattr(board, "DISPLAY"):
    display, button = board.DISPLAY, board.SW_A
    display.auto_refresh = False
else:
    button = board.GP15
    bus = fourwire.FourWire(
        busio.SPI(board.GP10, board.GP11),
        command=board.GP8,
        chip_select=board.GP9,
        reset=board.GP12,
    )
    display = busdisplay.BusDisplay(
        bus,
        b"\x11\x00\x3a\x01\x55\x36\x01\xc0\x29\x00",
        width=240,
        height=240,
        rowstart=80,
        rotation=ROTATION,
        backlight_pin=board.GP13,
        auto_refresh=False,
    )
homes, groups = {}, [displayio.Group()]
palettes = [new_palette() for _ in range(4)]
bitmaps = [new_bitmap(values) for values in (2, 4, 16, 256)]
for _ in range(3):
    groups.append(add(displayio.Group(x=below(30), y=below(30)), one_of(groups)))
grids = [add(new_grid(), one_of(groups)) for _ in range(12)]
rectangles = [add(new_rectangle(), one_of(groups[:-1])) for _ in range(3)]
display.root_group = groups[0]
display.refresh()

keys, event = keypad.Keys([button], value_when_pressed=False), keypad.Event()
while True:
    time.sleep(0.02)
    if keys.events.get_into(event) and event.pressed:
        for _ in range(below(4)):
            one_of(CHANGES)()
        display.refresh()
