"""Arenas and their ground: the schemas, and a map read into tiles."""
