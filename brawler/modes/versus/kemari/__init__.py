"""Two teams slash a ball into each other's goal."""
