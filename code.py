"""Clown: open the board and run the handheld."""

import os
import sys
import time

REMEDY = "Run clown install, or delete engine, hardware and lib/clown and copy Clown again."


def old_source_hides_new_code() -> bool:
    """Tell whether compiled code was copied over source. A board runs a .py before an .mpy."""
    with open("/lib/clown/form.txt") as form:
        is_compiled = "compiled" in form.read()
    folders = ("/engine", "/hardware", "/lib/clown")
    return is_compiled and any("__init__.py" in os.listdir(folder) for folder in folders)


if sys.implementation.name == "cpython":  # There this file hides the standard module `code`.
    import sysconfig

    with open(sysconfig.get_path("stdlib") + "/code.py") as standard:
        exec(standard.read())
else:
    device, fault = None, ""
    try:
        from hardware.device import Device

        if old_source_hides_new_code():
            device, fault = Device(), "an older copy is in the way. " + REMEDY
        else:
            from clown.startup.boot import start

            device = Device()
            app = start(device)
            del start  # Now the boot code can leave the heap.
            if app:
                app.run()
    except MemoryError:
        fault = "this board has too little memory."
    except Exception as error:  # A half-copied file can fail in any way.
        print(repr(error))
        fault = "files are missing or old. " + REMEDY
    if fault:
        print("Clown:", fault)
        if device:
            device.show_console()
    while True:  # If this ended, the firmware's messages would push ours off the screen.
        time.sleep(1)
