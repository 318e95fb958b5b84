"""A screen is a module whose `run(toy)` names the next one. The others here are their props."""
