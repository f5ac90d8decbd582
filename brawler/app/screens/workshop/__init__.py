"""The arena editor, and the mods."""
