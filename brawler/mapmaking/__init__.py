"""Arenas as grids of tiles that can be changed, generated and written out as files."""
