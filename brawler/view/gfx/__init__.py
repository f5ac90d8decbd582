"""Pixels: SVG, text, shapes and colours."""
