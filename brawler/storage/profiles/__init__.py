"""Profiles and the saved village run, in one SQLite file."""
