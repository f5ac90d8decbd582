# Creatures and traps that belong to the arena. Distances are tiles, times are seconds,
# speeds are tiles per second, and damage is health points.

wasp:
  name: Wasp
  about: Shows its line, then charges along it. Step aside, or swat it.
  look: wasp
  radius: 0.25
  health: 6
  remains: 0.8
  wander: {speed: 1.6, turn_every: 1.2, flies: true, roams: 4}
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
  about: Slow, but freezes whoever touches it.
  look: caterpillar
  radius: 0.32
  health: 15
  remains: 0.8
  wander: {speed: 0.55, turn_every: 3.5, roams: 3}
  touch:
    effects:
      hit: {blockable: false, statuses: {frozen: 1.4}}

hive:
  name: Hive
  about: Sends out a new wasp when the last is dead.
  look: hive
  radius: 0.3
  blocks: [feet, missiles]
  nest: {thing: wasp, after: 10}

cocoon:
  name: Cocoon
  about: Hatches a new caterpillar when the last is dead.
  look: cocoon
  radius: 0.3
  blocks: [feet, missiles]
  nest: {thing: caterpillar, after: 10}

spike_trap:
  name: Spike trap
  about: A faint door in the ground. Do not stand still on it.
  look: spike_trap
  radius: 0.4
  trap:
    hidden: true
    pressure: 0.4   # how long it must be stood on
    rearm: 3
    effects:
      hit: {damage: 40, knockback: 1, flinch: 0.3, blockable: false}

trip_wire:
  name: Trip wire
  about: Lies under leaves. Bells ring, then arrows rain on that quarter.
  look: trip_wire
  radius: 0.35
  trap:
    hidden: true
    rearm: 14
    alarm:
      spawn: {thing: alarm_arrow, count: 44, place: quarter}

alarm_arrow:
  name: Arrow
  look: arrow
  radius: 0.2
  danger: 0.6
  lifetime: {least: 1, most: 2.2}
  remains: 3
  on_end:
    blast:
      radius: 0.6
      wrecking: 0.3
      hit: {damage: 16, knockback: 0.3, blockable: false}
