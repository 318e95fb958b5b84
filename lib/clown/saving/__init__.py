"""What is kept, when it is written, its bytes and their migrations."""
