"""Choosing mutators: one by one, by preset, or as a set that was saved."""
