"""Real sofas and a real server, as processes on loopback, with a bad line between them."""
