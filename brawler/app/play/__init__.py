"""A match as it is played on screen."""
