"""What the arena editor works with, apart from its screens."""
