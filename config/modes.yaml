# The ways to win.

survival:
  name: Survival
  about: The last with lives left wins.
  lives: 3
  time: 120   # seconds until the arena closes in
