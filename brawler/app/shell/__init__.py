"""The window, the clock and the other services round the screens."""
