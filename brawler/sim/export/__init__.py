"""The world, as the view, the bots and the debug overlays may know it."""
