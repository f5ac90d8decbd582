"""From a `Perception` to the same `Command` that a person would send."""
