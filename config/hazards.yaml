# Creatures and traps that belong to the arena. Distances are tiles, times are seconds,
# speeds are tiles per second, and damage is health points.

wasp:
  name: Wasp
  look: wasp
  radius: 0.25
  wander: {speed: 1.6, turn_every: 1.2, flies: true}
  charge:
    sight: 4.5
    signal: 0.7   # how long it shows its line before it charges
    speed: 11
    range: 6
    rest: 6       # how long it then ignores everyone
  touch:
    effects:
      hit: {damage: 12, knockback: 0.6}

caterpillar:
  name: Caterpillar
  look: caterpillar
  radius: 0.32
  wander: {speed: 0.55, turn_every: 3.5}
  touch:
    effects:
      hit: {blockable: false, statuses: {frozen: 1.4}}
