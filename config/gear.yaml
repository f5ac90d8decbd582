# Things that fighters throw, drop or call up. Distances are tiles, times are seconds,
# speeds are tiles per second, and damage is health points.

star:
  name: Star
  look: star
  radius: 0.16
  missile:
    speed: 15
    range: 15
    hit: {knockback: 0.25}   # the throw style in combat.yaml adds the damage

quick_star:
  extends: star
  missile: {speed: 18, hit: {knockback: 0.12}}

slow_star:
  extends: star
  missile: {speed: 11.5, range: 10}

smoke_grenade:
  name: Smoke grenade
  look: smoke_grenade
  radius: 0.16
  missile: {speed: 8, range: 2.5}
  on_end:
    spawn: {thing: smoke}

smoke:
  name: Smoke
  look: smoke
  radius: 4.8                      # an eighth of the screen
  swell: {least: 0, most: 1.5}     # up to a quarter
  lifetime: {least: 3, most: 8}
  remains: 0.8
  conceals: true

bear_trap:
  name: Bear trap
  look: bear_trap
  radius: 0.3
  lifetime: {least: 45, most: 45}
  remains: 1.6
  trap:
    effects:
      hit: {damage: 20, blockable: false, statuses: {held: 1.5}}
