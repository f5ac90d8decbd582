"""regions/: the places of a journey, and its story."""
