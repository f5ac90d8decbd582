"""The entity-component world: a pure function of rules, setup, seed and commands."""
