"""Who is on the sofa, and what they will play."""
