"""A profile that follows its player: what it holds, how two copies merge, and the sofa's end."""
