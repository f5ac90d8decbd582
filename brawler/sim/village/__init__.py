"""The village mode. The rest of the simulation reaches it only through its `Mode`, and `Buy`."""
