"""Puts a scene on the display. This code leaves the heap once it has done so."""
