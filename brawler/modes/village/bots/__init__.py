"""What a bot does in the village."""
