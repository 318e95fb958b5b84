"""Pictures, text and motion. It knows no button and no game."""
