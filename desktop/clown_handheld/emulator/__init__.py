"""The drive on real CircuitPython firmware, on an emulated RP2040. See docs/emulator.md."""
