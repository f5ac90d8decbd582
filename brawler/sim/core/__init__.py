"""The world, its components and its arena."""
