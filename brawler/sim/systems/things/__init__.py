"""The systems that work on things."""
