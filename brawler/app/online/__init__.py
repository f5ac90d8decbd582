"""This sofa in an online room, as its host or as a guest."""
