"""Presses at random on every screen of the real application."""
