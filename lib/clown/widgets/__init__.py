"""What only some screens need. This code leaves the heap with the screen that used it."""
