"""Which files a board gets, compiled or not."""
