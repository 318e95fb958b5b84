"""Reads the wiring and opens the parts. This code leaves the heap once the toy has started."""

NO_SUCH_FILE = 2  # This is the errno of a missing file.
