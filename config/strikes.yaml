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
    knockback: 2    # tiles
    flinch: 0.2     # seconds in which the victim cannot attack

naginata:
  extends: katana
  reach: 1.5
  arc: 170

spear:
  extends: katana
  reach: 1.85
  arc: 60
  smear: thrust

short_blade:
  extends: katana
  arc: 125

dagger:
  extends: short_blade
  recovery: 0.2

tool:
  extends: katana
  arc: 150

grab:
  extends: katana
  recovery: 0.3
  live: 0.1
  reach: 1.22
  arc: 130
  lunge: 0.6
  grab: 0.35        # seconds for which the victim is held overhead
  blunt: true       # it neither mows grass nor frays planks
  smear: grab
  hit: {knockback: 2.9, flinch: 0.3, blockable: false, statuses: {hurled: 0.35}}

fox_claws:
  extends: dagger
  reach: 1.35
  arc: 170

shove:
  extends: katana
  windup: 0.1
  reach: 1.35
  blunt: true
  smear: shove
  hit: {knockback: 2.3, flinch: 0.25}

# Specials and powerups.

cleave:
  windup: 0.5
  live: 0.07
  recovery: 0.4
  reach: 2.9
  arc: 360
  power: 2          # times the class's melee_damage
  recoil: 0.5       # fraction of the damage dealt that comes back
  footwork: 0.6     # fraction of run speed kept
  uninterruptible: true   # marks its reach; never clashes; a flinch does not cancel it
  smear: whirl
  hit: {knockback: 3.6, flinch: 0.3}

spear_charge:
  windup: 0.5
  live: 0.35
  recovery: 0.55
  reach: 1.6
  arc: 110
  lunge: 6
  power: 1.6
  footwork: 0.2
  uninterruptible: true
  smear: thrust
  hit: {knockback: 3.4, flinch: 0.3}

leeching_strike:
  extends: spear_charge
  live: 0.13
  recovery: 0.3
  arc: 150
  lunge: 2.6
  power: 1.7
  drain: 1          # times the damage dealt that heals the striker
  footwork: 0.6
  smear: slash
  hit: {knockback: 2}

draw_cut:
  extends: spear_charge
  live: 0.13
  recovery: 0.4
  reach: 1.3
  arc: 180
  lunge: 5.5
  power: 1.9
  smear: slash
  hit: {knockback: 1}

aikido:
  windup: 0.13
  live: 0.08
  recovery: 0.2
  reach: 1.4
  arc: 140
  lunge: 0.6
  power: 0
  uninterruptible: true
  smear: palm
  hit: {damage: 20, knockback: 0.8, blockable: false, statuses: {stunned: 1.4}}

stomp:
  windup: 0.45
  live: 0.1
  recovery: 0.4
  reach: 3.2
  arc: 360
  footwork: 0.4
  uninterruptible: true
  scatters: true    # stars, barrels, crates and fire fly outward too
  smear: stomp
  pose: stomp
  hit: {knockback: 4.6, flinch: 0.3, blockable: false}

gale:
  windup: 0.12
  live: 0.25
  recovery: 0.3
  reach: 5.5
  arc: 70
  power: 0
  uninterruptible: true
  scatters: true
  blunt: true
  smear: gust
  hit: {damage: 6, knockback: 4.2, flinch: 0.2, blockable: false}

kanabo:
  windup: 0.3
  live: 0.08
  recovery: 0.35
  reach: 2.1
  arc: 200
  lunge: 0.5
  power: 0
  footwork: 0.7
  uninterruptible: true
  scatters: true
  smear: club
  hit: {damage: 18, knockback: 5, flinch: 0.3}

# A Festival dancer's.
hidden_blade:
  extends: katana
  reach: 1.2
  arc: 60
  smear: thrust

# The Oni's.
slam:
  windup: 0.8
  live: 0.07
  recovery: 0.7
  reach: 2.6
  arc: 360
  footwork: 0.25
  uninterruptible: true
  smear: quake
  hit: {knockback: 4.6, flinch: 0.3, blockable: false}

fire_breath:
  windup: 0.9
  live: 0.4
  recovery: 0.9
  reach: 5.5
  arc: 50
  power: 0.5
  footwork: 0
  uninterruptible: true
  smear: breath
  hit: {knockback: 1.2, blockable: false, statuses: {burning: 4}}
