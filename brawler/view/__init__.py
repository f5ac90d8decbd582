"""From a `Frame` and events to pixels.

Everything is laid out on a stage of 1280 by 720 units, and rasterised for the canvas's real size.
"""
