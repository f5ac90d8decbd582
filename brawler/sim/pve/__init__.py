"""Enemies that have no seat."""
