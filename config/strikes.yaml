# Blows with hand weapons. A class names its own under `melee`.
# A second has 60 ticks, and times are rounded to the nearest one.

katana:
  windup: 0.133     # seconds before the blade is live (8 ticks)
  live: 0.05        # seconds in which it can hit; part of the recovery
  recovery: 0.233   # seconds from the blade going live to the next move (14 ticks)
  reach: 1.45       # tiles from the fighter's centre
  arc: 140          # degrees
  lunge: 0.25       # tiles carried forward while the blade is live
  hit:
    knockback: 1.3  # tiles
    flinch: 0.2     # seconds in which the victim cannot attack

naginata:
  extends: katana
  reach: 1.6
  arc: 170

spear:
  extends: katana
  reach: 1.95
  arc: 60
  smear: thrust
