# What a fighter can pick up, hold and use. The things that they spawn are in gear.yaml.
# `tactic` tells bots when to use one: distances to their target in tiles, and the fraction of
# health at or below which they bother.

smoke_grenade:
  name: Smoke grenade
  icon: smoke_grenade    # the SVG in assets/icons
  about: Hides everyone in a wide cloud.
  weight: 0.6            # how often it appears, against the others
  use:
    spawn: {thing: smoke_grenade}
  tactic: {farthest: 5}

bear_trap:
  name: Bear trap
  icon: bear_trap
  about: Bites and holds whoever steps on it, you too.
  use:
    spawn: {thing: bear_trap}
  tactic: {nearest: 1.5, farthest: 6}
