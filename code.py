"""Clown: open the board and run the handheld."""

import time

if __name__ == "__main__":
    try:
        from clown.boot import start
        from hardware.device import Device

        handheld = start(Device())
        del start  # so that the boot code can leave the heap
    except Exception as error:  # a half-copied file can fail in any way
        print(repr(error))
        print("Clown: files are missing. Copy code.py, engine, hardware and lib again.")
    else:
        if handheld:
            handheld.run()
    while True:  # ending would let the firmware's own messages push ours off the screen
        time.sleep(1)
