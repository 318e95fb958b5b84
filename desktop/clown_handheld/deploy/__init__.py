"""Gets the drive onto a board: its files, the installer and the zip."""
