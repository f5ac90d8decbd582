"""The journey's own screens."""
