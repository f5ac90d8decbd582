"""What `brawler bench` measures and `brawler soak` checks."""
