"""Checks the rules, the art and the sound against one another, since none may import another."""
