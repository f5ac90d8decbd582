"""Reach the statue, and keep still while it watches."""
