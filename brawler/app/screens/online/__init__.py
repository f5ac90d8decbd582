"""Hosts, joins and manages an online room."""
