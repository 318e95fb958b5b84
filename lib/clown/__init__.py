"""The handheld: screens, artwork, tunes, settings and the saved game."""
