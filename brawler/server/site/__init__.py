"""The server's pages, and the routes that sofas call."""
