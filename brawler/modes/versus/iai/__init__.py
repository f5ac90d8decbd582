"""One cut each, at the bell."""
