"""Pads and keyboards, to a `Command` in a match and to a `Button` in menus."""
