"""The boards, behind one small interface: hardware.device.Device."""
