"""What players wear, and how they earn it."""
