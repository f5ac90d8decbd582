# Fighters that nobody can pick. They have the keys of a class, and enemies.yaml names them.

red_oni:
  name: The Oni
  look: oni
  health: 300            # enemies.yaml sets it from the party's
  armor: 20              # percent of damage removed
  move_speed: 3.6        # tiles per second
  throw_speed: 1
  throws: false
  melee_damage: 39       # points per slam
  melee: slam
  dash_cooldown: 4       # seconds
  block_cooldown: 600
  powerup_slots: 0
  stealth: 0.1
  bulk: 2.3              # times a fighter's radius
  unflinching: true
  melee_against: {work: 2.5}   # times the damage to buildings
  spirit_regen: 9        # percent of the fire meter per second
  special:
    name: Fire breath
    cost: 100            # percent of the fire meter
    use:
      strike: fire_breath
    tactic: {farthest: 5}
  self_heal:
    below: 0.5           # fraction of its health at which it stops to heal
    heals: 0.35          # fraction regained, if it is left alone
    time: 4              # seconds
    broken_by: 0.1       # fraction of its health, lost meanwhile, that breaks it off
    cooldown: 14         # seconds
    status: mending
    broken: {stunned: 1.2}

# What players become in some modes.

masked_oni:
  name: The Oni
  look: oni
  health: 90             # for each hunter
  armor: 0
  move_speed: 5.2
  throw_speed: 1
  throws: false
  melee_damage: 60
  melee: tool
  blade_reach: 1.6
  knockback: 1.5
  dash_cooldown: 1.4
  block_cooldown: 1.5
  powerup_slots: 0
  bulk: 2.3
  unflinching: true
  spirit_regen: 10
  special:
    name: Fire breath
    cost: 100
    use:
      strike: fire_breath
    tactic: {farthest: 5}

dancer:
  name: Dancer
  look: dancer
  health: 10
  armor: 0
  move_speed: 2.6
  throw_speed: 1
  throws: false
  melee_damage: 200
  melee: hidden_blade
  dash_cooldown: 3
  block_cooldown: 1.5
  powerup_slots: 0
