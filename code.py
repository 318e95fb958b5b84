"""Clown: open the board and run the handheld."""

import time

if __name__ == "__main__":
    try:
        from clown.boot import start
        from hardware.device import Device

        handheld = start(Device())
        if handheld:
            handheld.run()
    except (ImportError, SyntaxError) as error:  # a half-copied file does not compile
        print(error)
        print("Clown: files are missing. Copy code.py, engine, hardware and lib again.")
    while True:  # ending would let the firmware's own messages push ours off the screen
        time.sleep(1)
