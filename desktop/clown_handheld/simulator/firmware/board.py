from . import busdisplay, busio, chip, fourwire

board_id = chip.world.facts["board_id"]


def _define() -> None:
    facts, names = chip.world.facts, globals()
    for aliases in facts["pins"].split():
        pin = chip.Pin(aliases.split("="))
        for name in pin.names:
            names[name] = pin
            hasattr(chip, name)  # MicroPython's dir() lists only names that it has looked up.
    for name in facts["display_pins"]:
        chip.claim(names[name])
    for name in facts["objects"]:
        names[name] = busio.I2C if name == "I2C" else object()
    if chip.world.fingers:
        names["FINGERS"] = chip.world.fingers
    if facts["display"]:
        names["DISPLAY"] = _open_display()
        names["DISPLAY"].on_release = lambda: names.update({"DISPLAY": None})


def _open_display() -> busdisplay.BusDisplay:
    facts, bus = chip.world.facts, fourwire.FourWire(None, command=None)
    width, height = facts["display"]
    if oled := facts.get("built_in_oled"):
        return busdisplay.BusDisplay(
            bus,
            b"\xa1\x80\0\xc8\x80\0\xaf\x80\0",  # way up, and on
            width=width,
            height=height,
            colstart=oled["column"],
            color_depth=1,
            brightness_command=0x81,
            SH1107_addressing=True,
        )
    if chip.world.canvas and bus.heard:
        chip.world.canvas.panel.switch(on=True)
    backlight = chip.Pin(facts["display_pins"])
    return busdisplay.BusDisplay(bus, b"", width=width, height=height, backlight_pin=backlight)


_define()
