"""Indexes that answer questions about space: collisions, paths and shadows."""
