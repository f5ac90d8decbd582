"""The schemas of everything in config/."""
