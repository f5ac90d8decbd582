"""The page that makes a phone a gamepad, its server, and what the two say to each other."""
