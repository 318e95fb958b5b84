from . import busdisplay, busio, chip, fourwire

board_id = chip.world.facts["board_id"]


def _define() -> None:
    facts, names = chip.world.facts, globals()
    for aliases in facts["pins"].split():
        pin = chip.Pin(aliases.split("="))
        for name in pin.names:
            names[name] = pin
    for name in facts["display_pins"]:
        chip.claim(names[name])
    for name in facts["objects"]:
        names[name] = busio.I2C if name == "I2C" else object()
    if facts["display"]:
        width, height = facts["display"]
        if chip.world.canvas:
            chip.world.canvas.panel.switch(on=True)
        names["DISPLAY"] = busdisplay.BusDisplay(
            fourwire.FourWire(None, command=None),
            b"",
            width=width,
            height=height,
            backlight_pin=chip.Pin(facts["display_pins"]),
        )


_define()
