"""A series of rounds: who has how many points, and what is played next. It is plain data."""
