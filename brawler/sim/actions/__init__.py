"""What a fighter's buttons do."""
