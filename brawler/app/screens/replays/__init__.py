"""Choosing a replay, and watching it."""
