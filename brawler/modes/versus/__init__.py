"""The modes in which players fight one another."""
