"""From the title to character select."""
