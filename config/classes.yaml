# The classes, in the order of character select.
# A new class can start from another, art included, with `extends: samurai`.
# A special's `tactic` tells bots when to use it: distances to their target in tiles, and the
# fraction of health at or below which they bother.

samurai:
  name: Samurai
  look: samurai          # the SVG in assets/fighters
  passive: Every second cut in a row is critical.
  health: 115            # points at the start of each life
  armor: 20              # percent of damage removed, 0 to 80
  move_speed: 4.8        # tiles per second
  throw_speed: 1.6       # throws per second
  melee_damage: 38       # points per hit
  melee: katana          # a strike in strikes.yaml
  dash_cooldown: 1.0     # seconds from the end of a dash to the next
  block_cooldown: 0.5    # seconds from the end of a block to the next
  knockback_taken: 0.83  # times
  triggers:
    combo:
      event: hit
      condition: {attack: melee, in_a_row: 2}
      blow: {power: 1.5} # times the damage
  special:
    name: Cleave
    about: A huge cut. Half comes back as recoil.
    cost: 80             # percent of the spirit meter
    use:
      strike: cleave
    tactic: {farthest: 2.4}

sohei:
  name: Sohei
  look: sohei            # the SVG in assets/fighters
  passive: Widest guard. Mends in plain sight. Revives.
  health: 102            # points at the start of each life
  armor: 0               # percent of damage removed, 0 to 80
  move_speed: 6.1        # tiles per second
  throw_speed: 2.4       # throws per second
  melee_damage: 28       # points per hit
  melee: naginata        # a strike in strikes.yaml
  dash_cooldown: 0.7     # seconds from the end of a dash to the next
  block_cooldown: 0.8    # seconds from the end of a block to the next
  knockback_taken: 1.02  # times
  guard_arc: 1.5         # times the usual arc
  parry_window: 1.5      # times the usual window
  regeneration: 0.7      # points per second, in plain sight
  revive:
    time: 2              # seconds at an eliminated teammate's marker
    reach: 1.3           # tiles
    health: 0.5          # fraction of full health that they rise with
  special:
    name: Sutra
    about: Heals and cleanses you and allies.
    cost: 80             # percent of the spirit meter
    use:
      boon: {radius: 3.5, heal: 20, cleanses: true}   # tiles; points
    tactic: {health: 0.65}

ashigaru:
  name: Ashigaru
  look: ashigaru         # the SVG in assets/fighters
  passive: No weak side, and a spear's reach.
  health: 105            # points at the start of each life
  armor: 5               # percent of damage removed, 0 to 80
  move_speed: 5.5        # tiles per second
  throw_speed: 2.2       # throws per second
  melee_damage: 33       # points per hit
  melee: spear           # a strike in strikes.yaml
  dash_cooldown: 0.8     # seconds from the end of a dash to the next
  block_cooldown: 0.8    # seconds from the end of a block to the next
  knockback_taken: 1.14  # times
  special:
    name: Spear charge
    about: Runs foes through, and rallies allies.
    cost: 70             # percent of the spirit meter
    use:
      strike: spear_charge
      boon: {radius: 4, allies_only: true, spirit: 40}   # tiles; percent
    tactic: {nearest: 1.5, farthest: 5}

ninja:
  name: Ninja
  look: ninja            # the SVG in assets/fighters
  passive: Fades fastest. Every third hit staggers.
  health: 90             # points at the start of each life
  armor: 0               # percent of damage removed, 0 to 80
  move_speed: 6.0        # tiles per second
  throw_speed: 2.6       # throws per second
  melee_damage: 34       # points per hit
  melee: short_blade     # a strike in strikes.yaml
  dash_cooldown: 0.65    # seconds from the end of a dash to the next
  block_cooldown: 0.8    # seconds from the end of a block to the next
  blade_reach: 1.06      # times
  knockback: 1.08        # times, of every attack
  knockback_taken: 0.75  # times
  stealth: 2.5           # times as fast to fade in shadow
  triggers:
    combo:
      event: hit
      condition: {in_a_row: 3}
      blow: {statuses: {stunned: 0.5}}   # seconds
  special:
    name: Leech
    about: A strike that heals you by its damage.
    cost: 80             # percent of the spirit meter
    use:
      strike: leeching_strike
    tactic: {farthest: 3.2, health: 0.85}

tsukai_ban:
  name: Tsukai-ban
  look: tsukai_ban       # the SVG in assets/fighters
  passive: Fastest by far, and very frail. A kill mends.
  health: 81             # points at the start of each life
  armor: 0               # percent of damage removed, 0 to 80
  move_speed: 7.5        # tiles per second
  throw_speed: 4.2       # throws per second
  melee_damage: 33       # points per hit
  melee: dagger          # a strike in strikes.yaml
  dash_cooldown: 0.5     # seconds from the end of a dash to the next
  block_cooldown: 0.8    # seconds from the end of a block to the next
  knockback_taken: 1.45  # times
  star_damage: 1.3       # times
  refill_rate: 2.8       # times as fast to regain stars
  triggers:
    second_wind:
      event: kill
      effects: {boon: {heal: 45}}   # points
  special:
    name: Sprint
    about: Run faster, with endless stars.
    cost: 55             # percent of the spirit meter
    use:
      boon: {statuses: {sprinting: 3.5}}   # seconds
    tactic: {nearest: 2, farthest: 8}

ronin:
  name: Ronin
  look: ronin            # the SVG in assets/fighters
  passive: Heavy hits clang off. Cuts armour best.
  health: 100            # points at the start of each life
  armor: 0               # percent of damage removed, 0 to 80
  move_speed: 5.6        # tiles per second
  throw_speed: 2.0       # throws per second
  melee_damage: 27       # points per hit
  melee: katana          # a strike in strikes.yaml
  dash_cooldown: 0.8     # seconds from the end of a dash to the next
  block_cooldown: 0.8    # seconds from the end of a block to the next
  knockback: 1.08        # times, of every attack
  knockback_taken: 0.87  # times
  armor_bane: 1.25       # times its own damage, for each 10 of the target's armor
  triggers:
    reverse_armor:
      event: hurt
      condition: {damage_above: 34}   # points; an ordinary sword does 33
      blow: {power: 0.25}             # the fraction that gets through
  special:
    name: Draw-cut
    about: A dash that cuts all in its path.
    cost: 70             # percent of the spirit meter
    use:
      strike: draw_cut
    tactic: {nearest: 1.5, farthest: 5}

ikko_ikki:
  name: Ikko-Ikki
  look: ikko_ikki        # the SVG in assets/fighters
  passive: Stronger when hurt. Dies in flames.
  health: 93             # points at the start of each life
  armor: 0               # percent of damage removed, 0 to 80
  move_speed: 5.6        # tiles per second
  throw_speed: 2.0       # throws per second
  melee_damage: 25       # points per hit
  melee: tool            # a strike in strikes.yaml
  dash_cooldown: 0.8     # seconds from the end of a dash to the next
  block_cooldown: 0.9    # seconds from the end of a block to the next
  knockback_taken: 0.88  # times
  fury: 0.45             # times its damage that is added, at no health
  triggers:
    on_death:
      event: death
      effects:
        blast: {radius: 2, hit: {damage: 10, knockback: 1.5, blockable: false, statuses: {burning: 3}}}
        spawn: {thing: fire, count: 4, scatter: 1.2}
  special:
    name: Uprising
    about: A mob stampedes across the arena.
    cost: 90             # percent of the spirit meter
    use:
      spawn: {thing: peasant, count: 6, place: edge, abreast: 3.6}   # tiles
    tactic: {farthest: 9}

sapper:
  name: Sapper
  look: sapper           # the SVG in assets/fighters
  passive: Wrecks terrain, disarms traps, blast-proof.
  health: 91             # points at the start of each life
  armor: 0               # percent of damage removed, 0 to 80
  move_speed: 5.3        # tiles per second
  throw_speed: 2.0       # throws per second
  melee_damage: 27       # points per hit
  melee: tool            # a strike in strikes.yaml
  dash_cooldown: 0.85    # seconds from the end of a dash to the next
  block_cooldown: 0.8    # seconds from the end of a block to the next
  knockback_taken: 0.8   # times
  melee_against: {terrain: 3}   # times the damage
  own_blasts: 0          # fraction of its own blasts that it feels
  disarms_traps: true
  special:
    name: Powder keg
    about: Rolls ahead and explodes.
    cost: 100            # percent of the spirit meter
    use:
      spawn: {thing: powder_keg}
    tactic: {farthest: 5}

villager:
  name: Villager
  look: villager         # the SVG in assets/fighters
  passive: Finds and holds two powerups. Fells trees in one blow.
  health: 98             # points at the start of each life
  armor: 0               # percent of damage removed, 0 to 80
  move_speed: 5.7        # tiles per second
  throw_speed: 2.2       # throws per second
  melee_damage: 29       # points per hit
  melee: tool            # a strike in strikes.yaml
  dash_cooldown: 0.75    # seconds from the end of a dash to the next
  block_cooldown: 0.8    # seconds from the end of a block to the next
  knockback_taken: 0.94  # times
  powerup_slots: 2       # powerups held at once
  melee_against: {tree: 100}    # times the damage
  triggers:
    forage:
      event: timer
      every: 10          # seconds
      effects: {give: {}}   # any powerup
  special:
    name: Plant a tree
    about: Cover, a shadow and a breather.
    cost: 40             # percent of the spirit meter
    use:
      spawn: {thing: sapling, ahead: 1.3}   # tiles
      boon: {heal: 7}                      # points
    tactic: {nearest: 2, health: 0.85}

rikishi:
  name: Rikishi
  look: rikishi          # the SVG in assets/fighters
  passive: Grabs through guards, and throws where you point.
  health: 143            # points at the start of each life
  armor: 0               # percent of damage removed, 0 to 80
  move_speed: 4.7        # tiles per second
  throw_speed: 1.2       # throws per second
  melee_damage: 28       # points per hit
  melee: grab            # a strike in strikes.yaml
  dash_cooldown: 0.9     # seconds from the end of a dash to the next
  block_cooldown: 0.8    # seconds from the end of a block to the next
  bulk: 1.35             # times the usual radius, to blades and stars
  knockback_taken: 0.8   # times
  throw_styles:
    salt: {name: Salt, missile: salt, damage: 2, rate: 1, count: 5, spread: 40}
  special:
    name: Stomp
    about: Bounces everyone and everything outward.
    cost: 55             # percent of the spirit meter
    use:
      strike: stomp
    tactic: {farthest: 2.6}

kitsune:
  name: Kitsune
  look: kitsune_trickster   # the SVG in assets/fighters
  passive: A dash leaves a decoy. Dash again to swap. Hates water.
  health: 118            # points at the start of each life
  armor: 0               # percent of damage removed, 0 to 80
  move_speed: 6.2        # tiles per second
  throw_speed: 2.2       # throws per second
  melee_damage: 31       # points per hit
  melee: fox_claws       # a strike in strikes.yaml
  dash_cooldown: 1       # seconds from the end of a dash, or a swap, to the next
  block_cooldown: 0.8    # seconds from the end of a block to the next
  knockback_taken: 1.8   # times
  triggers:
    decoy: {event: dash, effects: {spawn: {thing: fox_double}}}
    drenched:
      event: timer
      every: 0.1         # seconds
      condition: {has: wet}
      effects: {boon: {statuses: {exposed: 0.2}}}
  special:
    name: Fox's face
    about: Take a rival's looks and place, then ambush.
    cost: 70             # percent of the spirit meter
    use:
      boon: {statuses: {fox_guise: 5}}   # seconds
      swap: {range: 8}                   # tiles
    tactic: {nearest: 1.5, farthest: 5}

yumi:
  name: Yumi
  look: yumi             # the SVG in assets/fighters
  passive: Hold throw to draw. A full draw pins to walls.
  health: 92             # points at the start of each life
  armor: 0               # percent of damage removed, 0 to 80
  move_speed: 5.8        # tiles per second
  throw_speed: 3         # throws per second
  melee_damage: 8        # points per hit
  melee: shove           # a strike in strikes.yaml
  dash_cooldown: 0.7     # seconds from the end of a dash to the next
  block_cooldown: 0.8    # seconds from the end of a block to the next
  refill_rate: 3.2       # times as fast to regain arrows
  throw_styles:
    bow: {name: Bow, missile: yumi_arrow, damage: 12.5, rate: 1}
  charging:
    throw:
      time: 0.65         # seconds to a full draw
      footwork: 0.6      # fraction of run speed kept
      modifiers: {star_damage: 2.2, missile_speed: 1.7}   # times
      missile: pinning_arrow
  special:
    name: Tripline
    about: An arrow that strings a rope to trip foes.
    cost: 75             # percent of the spirit meter
    use:
      spawn: {thing: tether_arrow}
    tactic: {nearest: 2, farthest: 7}
