# Things that fighters throw, drop or call up. Distances are tiles, times are seconds,
# speeds are tiles per second, and damage is health points.

star:
  name: Star
  look: star
  radius: 0.16
  missile:
    speed: 13
    range: 15
    hit: {knockback: 0.6}    # the throw style in combat.yaml adds the damage

quick_star:
  extends: star
  missile: {speed: 16, hit: {knockback: 0.6}}

slow_star:
  extends: star
  missile: {speed: 11, range: 10}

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
  radius: 0.55
  lifetime: {least: 45, most: 45}
  remains: 1.6
  trap:
    effects:
      hit: {damage: 45, blockable: false, statuses: {held: 1.5}}

explosion:
  name: Explosion
  look: scorch
  radius: 0.5
  lifetime: {least: 0, most: 0}
  remains: 3600
  on_end:
    blast:
      radius: 2.2
      wrecking: 1.6                # times the damage, to things
      hit: {damage: 48, knockback: 3.4, flinch: 0.3, blockable: false, statuses: {burning: 1.5}}

great_explosion:
  extends: explosion
  on_end:
    blast: {radius: 3.2, hit: {damage: 60, knockback: 4}}

explosive_charge:
  name: Explosive charge
  look: explosive_charge
  radius: 0.25
  health: 1                        # another blast sets it off
  low: true                        # blades and stars pass over it
  danger: 3.2                      # the radius that is marked as a warning
  remote: {}
  on_end:
    spawn: {thing: great_explosion}

mine:
  name: Mine
  look: mine
  radius: 0.55
  health: 1
  low: true
  lifetime: {least: 45, most: 45}
  trap: {}
  on_end:
    spawn: {thing: explosion}

explosive_star:
  name: Explosive star
  look: explosive_star
  radius: 0.2
  missile: {speed: 11, range: 8, hit: {}}
  on_end:
    spawn: {thing: explosion}

powder_keg:
  name: Powder keg
  look: powder_keg
  radius: 0.33
  health: 12
  danger: 2.2
  missile: {speed: 6, range: 7.5, hit: {damage: 8}}
  on_end:
    spawn: {thing: explosion}

boomerang:
  name: Boomerang
  look: boomerang
  radius: 0.45
  missile:
    speed: 7.5
    range: 6.5
    pierces: true
    steer: 55                      # degrees per second
    returns: {range: 10, homing: 70, caught_as: boomerang}
    hit: {damage: 34, knockback: 2.2, flinch: 0.2}

caltrops:
  name: Caltrops
  look: caltrops
  radius: 1.6
  lifetime: {least: 14, most: 14}
  remains: 0.5
  trap:
    rearm: 0.6
    effects:
      hit: {damage: 14, blockable: false, statuses: {slow: 2}}

arrow_marker:
  name: Arrow strike
  look: arrow_marker
  radius: 0.3
  danger: 2.4
  lifetime: {least: 4, most: 4}
  remote: {steer: 11}
  on_end:
    spawn: {thing: arrow, count: 16, scatter: 2.2}

arrow:
  name: Arrow
  look: arrow
  radius: 0.2
  danger: 0.6
  lifetime: {least: 0.5, most: 1.1}
  remains: 4
  on_end:
    blast:
      radius: 0.6
      hit: {damage: 24, knockback: 0.6, blockable: false}

peasant:
  name: Peasant mob
  look: peasant
  radius: 0.35
  remains: 0.3
  missile:
    warning: 0.5
    speed: 11
    range: 40
    pierces: true
    tramples: true                 # walls and props do not stop it
    hit: {damage: 10, knockback: 1.2, flinch: 0.2, blockable: false}

fire:
  name: Fire
  look: fire
  radius: 0.4
  needs_land: true
  thrown_as: blown_fire            # by a gust
  lifetime: {least: 2.5, most: 4}
  remains: 0.5
  pulse:
    every: 0.25
    effects:
      blast: {radius: 0.55, hit: {blockable: false, statuses: {burning: 2.5}}}

ghost_wasp:
  name: Wasp
  look: wasp
  radius: 0.25
  health: 6
  remains: 0.8
  wander: {speed: 4.6, turn_every: 1.2, flies: true}
  charge: {sight: 4, signal: 0.45, speed: 13, range: 5, rest: 1.8}
  touch:
    effects:
      hit: {damage: 26, knockback: 2.2}
