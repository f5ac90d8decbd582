"""Two teams steal each other's scroll."""
