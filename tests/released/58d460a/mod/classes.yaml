format: 1

daimyo:
  extends: samurai
  name: Daimyo
  look: daimyo
  passive: A little of every class.
  health: 140
  armor: 0
  Move Speed: 5,5
  throw-speed: 2
  melee_damage: 10
  melee: war_fan
  combo: {every: 2, melee_only: true, power: 3, statuses: {slow: 1}}
  guard_arc: 1.2
  parry_window: 2
  regeneration: 2
  revive: {time: 1, reach: 1.5, health: 0.75}
  stealth: 2
  reverse_armor: {heavy_above: 20, heavy: 0.5, growth: 1.1}
  fury: 0.5
  on_death:
    blast: {radius: 1, hit: {damage: 2}}
    spawn: {thing: fire, count: 2, scatter: 1}
  melee_against: {tree: 100, terrain: 2}
  own_blasts: 0
  disarms_traps: true
  refill_rate: 2
  forage: 2
  powerup_slots: 2
  bulk: 1.1
  throws: true
  unflinching: true
  kindling: 5
  rally: {below: 0.1, heals: 0.2, broken_by: 0.05, time: 2, cooldown: 30, status: mending, broken: {stunned: 1}}
  special:
    name: Volley
    about: Arrows fall ahead of you.
    cost: 50
    use:
      strike: null
      spawn: {thing: arrow, count: 10, ahead: 4, scatter: 1.6}
    tactic: {nearest: 3, farthest: 5}

ronin:
  reverse_armor: null

sapper: null
