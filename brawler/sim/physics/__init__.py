"""Moving bodies, and seeing them."""
