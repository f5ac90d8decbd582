"""The screens of a series. `flow.py` gives their order and their time."""
