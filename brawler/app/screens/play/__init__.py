"""A match, the dojo, and what lies over or follows them."""
