"""What only a start needs. This code leaves the heap when the first screen opens."""
