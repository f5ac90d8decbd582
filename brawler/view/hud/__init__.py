"""What is drawn over the arena."""
