"""The plain types that cross the simulation's border."""
