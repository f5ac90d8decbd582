"""Draws the arena and what stands in it."""
