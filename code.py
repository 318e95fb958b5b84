"""Clown: open the board and run the handheld."""

import sys
import time

if sys.implementation.name == "cpython":  # where this file hides the standard module `code`
    import sysconfig

    with open(sysconfig.get_path("stdlib") + "/code.py") as standard:
        exec(standard.read())
else:
    try:
        from clown.boot import start
        from hardware.device import Device

        app = start(Device())
        del start  # so that the boot code can leave the heap
    except Exception as error:  # a half-copied file can fail in any way
        print(repr(error))
        cause = "too little memory" if isinstance(error, MemoryError) else "files are missing"
        print(f"Clown: {cause}. Install it, or copy code.py, engine, hardware and lib.")
    else:
        if app:
            app.run()
    while True:  # ending would let the firmware's own messages push ours off the screen
        time.sleep(1)
