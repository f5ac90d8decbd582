"""What is kept in the user's folder between runs."""
