"""How bots fare in an arena."""
