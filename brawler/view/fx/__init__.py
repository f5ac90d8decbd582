"""Particles, weather and other passing effects."""
