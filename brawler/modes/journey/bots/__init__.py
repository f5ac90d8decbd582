"""What a bot does on a journey."""
