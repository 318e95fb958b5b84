"""The drive's own hardware/, as far as a PC can import it."""
