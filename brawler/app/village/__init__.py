"""The village's own screens, and what it adds to the shared ones. Start at `screens.py`."""
