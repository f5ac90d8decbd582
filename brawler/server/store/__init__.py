"""The server's SQL. Each function runs within its caller's transaction."""
