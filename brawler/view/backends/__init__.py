"""The two back ends that draw a draw list."""
