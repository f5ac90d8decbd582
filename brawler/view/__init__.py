"""From a `Frame` and events to a draw list, and from that to pixels.

The world has 40 units to a tile, and a camera maps it to the stage, which is 1280 by 720 units.
"""
