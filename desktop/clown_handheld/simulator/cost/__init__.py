"""Predicts how long a Pico takes, from counts of what the drive does. See docs/simulator.md."""
