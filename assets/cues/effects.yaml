# What the effects of moves, powerups and statuses look like.

arced:
  along: true
  bursts:
    bolt: {angle: 0, height: 16, life: 0.25}
