"""Clown: open the board and run the handheld."""
