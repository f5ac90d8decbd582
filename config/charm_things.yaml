# What charms call up. Distances are tiles, times are seconds, speeds are tiles per second, and
# damage is health points.

charm_fire:
  name: Ember sandals
  look: fire
  radius: 0.4
  needs_land: true
  loyal: true
  lifetime: {least: 2.5, most: 3}
  remains: 0.5
  pulse:
    every: 0.5
    effects:
      blast:
        radius: 0.7
        spares_maker: true
        hit: {blockable: false, statuses: {burning: 4}}

charm_burrs:
  name: Chestnut burr
  look: burrs
  radius: 1.1
  loyal: true
  lifetime: {least: 7, most: 7}
  remains: 0.5
  trap:
    rearm: 0.8
    effects:
      hit: {damage: 14, blockable: false, statuses: {slow: 2}}

charm_cracker:
  name: Firecracker
  look: scorch
  radius: 0.2
  lifetime: {least: 0, most: 0}
  on_end:
    blast:
      radius: 1.3
      spares_maker: true
      hit: {damage: 14, knockback: 1.8, blockable: false}

charm_gust:
  name: Sickle wind
  look: gust
  radius: 0.4
  missile: {speed: 14, range: 5, hit: {damage: 12, knockback: 0.6}}

charm_lightning:
  name: Storm cloud
  look: lightning_mark
  radius: 0.3
  danger: 1.7
  lifetime: {least: 0.5, most: 0.5}
  on_end:
    blast:
      radius: 1.7
      spares_maker: true
      hit: {damage: 30, knockback: 1.5, blockable: false}

charm_wasp:
  name: Angry wasp
  look: wasp
  radius: 0.25
  remains: 0.8
  lifetime: {least: 4, most: 5}
  wander: {speed: 3.5, turn_every: 0.6, flies: true}
  charge: {sight: 9, signal: 0.4, speed: 14, range: 9, rest: 1.2}
  touch:
    effects:
      hit: {damage: 22, knockback: 1.8}

charm_farewell:
  name: Farewell rocket
  look: farewell_rocket
  radius: 0.3
  danger: 3.8
  lifetime: {least: 0.5, most: 0.5}
  on_end:
    blast:
      radius: 3.8
      wrecking: 1.6
      hit: {damage: 80, knockback: 5, flinch: 0.3, blockable: false}

charm_hawk:
  name: Hawk
  look: hawk
  radius: 0.25
  lifetime: {least: 6, most: 6}
  hunt:
    speed: 7
    flies: true
    sight: 14
    reach: 0.6
    windup: 0.2
    rest: 1.1
    effects:
      hit: {damage: 10, knockback: 0.8}
