"""One module for each command. Each imports pygame and rich only as it runs, for a quick start."""
