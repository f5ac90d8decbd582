"""Attacks, damage, statuses and what a fighter holds."""
