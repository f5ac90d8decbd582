"""The only stepper: the simulation, its bots, the input log and snapshots."""
