"""The systems that work on fighters."""
