"""Games without a handheld: records, their replay, and matches of computer players."""
