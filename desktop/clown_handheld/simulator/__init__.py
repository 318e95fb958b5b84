"""Runs the drive's own code.py on a PC, in virtual time."""
