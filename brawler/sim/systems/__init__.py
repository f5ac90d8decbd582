"""Systems are functions of the world. step.py lists the order in which they run."""
