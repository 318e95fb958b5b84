"""One module for each screen. Its `run` gets what its `NEEDS` lists, and names the next screen."""
