# Creatures and traps that belong to the arena. Distances are tiles, times are seconds,
# speeds are tiles per second, and damage is health points.

wasp:
  name: Wasp
  about: Shows its line, then charges along it. Swat it, and it goes for your enemies.
  look: wasp
  radius: 0.25
  health: 6
  wander: {speed: 2.2, turn_every: 1.2, flies: true, roams: 6}
  charge:
    sight: 5
    signal: 0.55   # how long it shows its line before it charges
    speed: 13
    range: 7
    rest: 2.5      # how long it then ignores everyone
  touch:
    effects:
      hit: {damage: 28, knockback: 1.8}
  on_end:
    spawn: {thing: angry_wasp}   # on the side of whoever swatted it

angry_wasp:
  extends: wasp
  name: Angry wasp
  remains: 0.8
  lifetime: {least: 5, most: 6}
  wander: {speed: 3.5, turn_every: 0.6, roams: 40}
  charge: {sight: 9, signal: 0.4, speed: 14, range: 9, rest: 1.2}
  on_end: null

caterpillar:
  name: Caterpillar
  about: Rears up and lunges, and its touch freezes. Bat it at an enemy.
  look: caterpillar
  radius: 0.32
  health: 6
  wander: {speed: 1.1, turn_every: 2.5, roams: 7}
  charge: {sight: 3.6, signal: 0.35, speed: 11, range: 4, rest: 1.2}
  touch:
    always: true   # not only while it lunges
    effects:
      hit: {blockable: false, statuses: {frozen: 1.4}}
  on_end:
    spawn: {thing: flying_caterpillar, away: true}   # for whoever batted it

flying_caterpillar:
  name: Flying caterpillar
  look: caterpillar
  radius: 0.45
  remains: 0.8
  missile:
    speed: 14
    range: 12
    hit: {damage: 28, knockback: 1.5, statuses: {frozen: 1.4}}

hive:
  name: Hive
  about: Sends out wasps. Strike it, and a swarm goes for your enemies.
  look: hive
  radius: 0.3
  health: 120
  blocks: [feet, missiles]
  nest:
    thing: wasp
    after: 5
    roused:        # on the side of whoever struck it
      spawn: {thing: angry_wasp, count: 2, spread: 180, ahead: 0.8}

cocoon:
  name: Cocoon
  about: Hatches a new caterpillar when the last is gone.
  look: cocoon
  radius: 0.3
  blocks: [feet, missiles]
  nest: {thing: caterpillar, after: 4}

spike_trap:
  name: Spike trap
  about: A faint door in the ground. Dash over it, or knock an enemy onto it.
  look: spike_trap
  radius: 0.5
  trap:
    hidden: true
    pressure: 0.15   # how long it must be stood on
    rearm: 2
    effects:
      hit: {damage: 45, knockback: 1.5, flinch: 0.3, blockable: false}

trip_wire:
  name: Trip wire
  about: Lies under leaves. Bells ring, then arrows rain on that quarter. Their kills are yours.
  look: trip_wire
  radius: 0.6
  trap:
    hidden: true
    rearm: 6
    alarm:
      spawn: {thing: alarm_arrow, count: 44, place: quarter}

alarm_arrow:
  name: Arrow
  look: arrow
  radius: 0.2
  danger: 0.8
  lifetime: {least: 0.7, most: 1.6}
  remains: 3
  on_end:
    blast:
      radius: 0.8
      wrecking: 0.2
      hit: {damage: 30, knockback: 0.8, blockable: false}
