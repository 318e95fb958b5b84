"""What every screen shares: the stage, its prompts and its clowns."""
