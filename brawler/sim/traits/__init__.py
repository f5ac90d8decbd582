"""Modifiers and triggers: which ones an entity bears, and when its triggers fire."""
