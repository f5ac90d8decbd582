"""Carries bytes between the sofas of a room. It knows nothing of the game."""
