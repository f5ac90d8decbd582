"""Character select."""
