# The arenas' machinery. Distances are tiles, times are seconds, speeds are tiles per second, and
# damage is health points. Whatever one of these does counts for the fighter who set it off.

# Trees

cedar:
  name: Cedar
  look: cedar
  tags: [terrain, tree, disguise]
  radius: 0.4
  blocks: [feet, missiles, sight]
  shadow: 1.3
  health: 28
  catches: {burning: 2}
  remains: 3600
  on_end:
    spawn: {thing: falling_cedar, away: true}

falling_tree:
  name: Falling tree
  look: falling_tree
  radius: 0.4
  lifetime: {least: 0.6, most: 0.6}
  on_end:
    blast:
      radius: 0.7
      length: 3.4
      spares_maker: true
      hit: {damage: 70, knockback: 1.6, flinch: 0.4, blockable: false}
    spawn: {thing: fallen_trunk}
falling_maple: {extends: falling_tree, look: falling_maple}
falling_cherry: {extends: falling_tree, look: falling_cherry}
falling_cedar: {extends: falling_tree, look: falling_cedar}
falling_persimmon: {extends: falling_tree, look: falling_persimmon}
falling_snow_pine: {extends: falling_tree, look: falling_snow_pine}
falling_willow: {extends: falling_tree, look: falling_willow}

fallen_trunk:
  name: Trunk
  look: fallen_trunk
  radius: 0.4
  deck: {length: 3.4, width: 0.9, ahead: 1.7}

# Heavy bodies

log_pile:
  name: Log
  about: Strike it, and it rolls over everyone in its way.
  look: log_pile
  radius: 0.45
  blocks: [feet, missiles]
  health: 10000
  triggers:
    roll: {event: hurt, effects: {become: {thing: rolling_log, away: true}}}

rolling_log:
  name: Rolling log
  look: rolling_log
  radius: 0.55
  missile:
    warning: 0.15
    speed: 9
    range: 8
    pierces: true
    hit: {damage: 40, knockback: 2.6, flinch: 0.3, blockable: false}
  on_end:
    become: {thing: log_pile}

snowball:
  extends: log_pile
  name: Snowball
  about: ""
  look: snowball
  triggers: {roll: {effects: {become: {thing: rolling_snowball}}}}
rolling_snowball:
  extends: rolling_log
  name: Snowball
  look: rolling_snowball
  radius: 0.6
  on_end: {become: {thing: snowball}}

striker:
  extends: log_pile
  name: Bell striker
  about: ""
  look: striker
  triggers: {roll: {effects: {become: {thing: swinging_striker}}}}
swinging_striker:
  extends: rolling_log
  name: Bell striker
  look: swinging_striker
  missile: {speed: 12, range: 4, hit: {damage: 30, knockback: 3.4}}
  on_end: {become: {thing: striker}}

temple_bell:
  name: Temple bell
  about: Strike it, and its peal throws back everyone else nearby.
  look: temple_bell
  radius: 0.9
  blocks: [feet, missiles, sight]
  health: 10000
  triggers:
    toll: {event: hurt, cooldown: 2.5, effects: {spawn: {thing: peal}}}
peal:
  name: Temple bell
  look: cloud_shadow
  radius: 0.2
  danger: 3
  lifetime: {least: 0.5, most: 0.5}
  on_end:
    blast:
      radius: 3
      wrecking: 0
      spares_maker: true
      hit: {damage: 15, knockback: 3, flinch: 0.3, blockable: false}

# Screens

shoji:
  name: Paper screen
  about: Stops feet, and hides whoever lurks by it. Blades, stars and flung bodies go through.
  look: shoji
  tags: [terrain]
  radius: 0.42
  square: true
  thin: true
  blocks: [feet, sight]
  shadow: 0.9
  health: 40
  stages: [0.9]
  catches: {burning: 4}
  remains: 3600
  triggers:
    slide: {event: signal, effects: {become: {thing: shoji_slid}}}
shoji_slid:
  name: Paper screen
  look: shoji_slid
  radius: 0.42
  triggers:
    slide: {event: signal, effects: {become: {thing: shoji}}}

# Switches, and what they work. A map's symbols are joined by a `link`.

gong:
  name: Gong
  about: Strike it or throw a star at it, to work the gates, trapdoors and hammers of its arena.
  look: gong
  radius: 0.42
  blocks: [feet, missiles]
  health: 10000
  triggers:
    ring: {event: hurt, cooldown: 2.5, effects: {signal: {}}}

gate_down:
  name: Gate
  look: gate_down
  radius: 0.5
  triggers:
    rise: {event: signal, effects: {become: {thing: gate_rising}}}
gate_rising:
  name: Gate
  look: gate_rising
  radius: 0.5
  danger: 0.7
  lifetime: {least: 0.5, most: 0.5}
  on_end:
    blast: {radius: 0.6, wrecking: 0, hit: {damage: 35, knockback: 2, flinch: 0.3, blockable: false}}
    become: {thing: gate}
gate:
  name: Gate
  look: gate
  radius: 0.5
  square: true
  blocks: [feet, missiles]
  lifetime: {least: 2, most: 2}
  on_end:
    become: {thing: gate_down}

hammer:
  name: Trip hammer
  look: hammer
  radius: 0.5
  triggers:
    lift: {event: signal, effects: {become: {thing: hammer_raised}}}
hammer_raised:
  name: Trip hammer
  look: hammer_raised
  radius: 0.5
  danger: 1.3
  lifetime: {least: 0.55, most: 0.55}
  on_end:
    blast: {radius: 1.3, wrecking: 0, hit: {damage: 70, knockback: 2, flinch: 0.4, blockable: false}}
    become: {thing: hammer}

cannon:
  name: Cannon
  about: Strike it, and it fires the way that it points.
  look: cannon
  radius: 0.45
  blocks: [feet, missiles]
  health: 10000
  triggers:
    fire: {event: hurt, cooldown: 2.5, effects: {spawn: {thing: cannonball, ahead: 0.95}}}
    volley: {event: signal, effects: {spawn: {thing: cannonball, ahead: 0.95}}}
cannonball:
  name: Cannonball
  look: cannonball
  radius: 0.35
  missile:
    warning: 0.5
    speed: 17
    range: 16
    pierces: true
    hit: {damage: 45, knockback: 3.4, flinch: 0.3, blockable: false}

geyser:
  name: Geyser
  about: It rumbles, and then flings whoever stands near.
  look: geyser
  radius: 0.5
  triggers:
    erupt: {event: timer, every: 5, effects: {spawn: {thing: geyser_rising}}}
    vent: {event: signal, effects: {spawn: {thing: geyser_rising}}}
geyser_rising:
  name: Geyser
  look: geyser_rising
  radius: 0.5
  danger: 1.4
  lifetime: {least: 0.7, most: 0.7}
  on_end:
    blast: {radius: 1.4, wrecking: 0, hit: {damage: 20, knockback: 3.8, flinch: 0.3, blockable: false}}

steam_vent:
  name: Steam vent
  look: steam_vent
  radius: 0.4
  triggers:
    puff: {event: timer, every: 7, effects: {spawn: {thing: vented_steam}}}
    vent: {event: signal, effects: {spawn: {thing: vented_steam}}}
vented_steam:
  name: Steam
  look: steam
  radius: 1.8
  lifetime: {least: 3, most: 3}
  remains: 0.8
  conceals: true

torii:
  name: Torii
  about: Fighters and stars come out of the other gate of its colour.
  look: torii
  radius: 0.6
  portal: true

# Moving ground. A symbol's `facing`, `travel` and `delay` say where each goes, and when.

raft:
  name: Raft
  about: Carries fighters, traps and fire. Step on as it touches the bank.
  look: raft
  radius: 1
  deck: {length: 3, width: 2}
  route: {speed: 1.6, distance: 4, pause: 1}
drifting_raft: {extends: raft, about: "", route: {kind: loop}}
lily_pad:
  name: Lily pad
  look: lily_pad
  radius: 1
  deck: {length: 2, width: 2, round: true}
  route: {kind: circle, speed: 1.1, distance: 2.5}
barge:
  name: Barge
  look: barge
  radius: 1.5
  deck: {length: 5, width: 3}
  route: {speed: 1.4, distance: 5, pause: 2}

festival_float:
  name: Festival float
  look: festival_float
  radius: 0.9
  danger: 1
  route: {speed: 2.6, distance: 12, pause: 1}
  touch:
    rest: 0.4
    effects:
      hit: {damage: 25, knockback: 3, flinch: 0.3, blockable: false}

# Light and darkness

spotlight:
  name: Spotlight
  look: spotlight
  radius: 2
  light: 2.6
  route: {kind: circle, speed: 2.2, distance: 3}
  pulse:
    every: 0.25
    effects:
      blast: {radius: 1.7, hit: {blockable: false, statuses: {exposed: 0.6}}}
cloud_shadow:
  name: Cloud
  look: cloud_shadow
  radius: 0.2
  shadow: 2.4
  route: {kind: loop, speed: 1.2}
thundercloud:
  extends: cloud_shadow
  triggers:
    strike: {event: timer, every: 2.5, effects: {spawn: {thing: lightning_mark, scatter: 3}}}
lightning_mark:
  name: Lightning
  look: lightning_mark
  radius: 0.3
  danger: 1.5
  lifetime: {least: 0.7, most: 0.7}
  on_end:
    blast: {radius: 1.5, hit: {damage: 50, knockback: 1.5, blockable: false, statuses: {burning: 2}}}
    flash: {blast: {radius: 9, hit: {blockable: false, statuses: {exposed: 1}}}}

# Scenery

pillar:
  name: Pillar
  look: pillar
  tags: [disguise]
  radius: 0.4
  blocks: [feet, missiles, sight]
  shadow: 1.1
ridge_fish: {extends: pillar, name: Ridge fish, look: ridge_fish, radius: 0.42}
spire: {extends: pillar, name: Spire, look: spire, radius: 0.42}
mast: {extends: pillar, name: Mast, look: mast, radius: 0.4, shadow: 1.5}
ice_spur: {extends: pillar, name: Ice spur, look: ice_spur, radius: 0.45}
stall: {extends: pillar, name: Stall, look: stall, radius: 0.5, square: true, shadow: 1.4}

tea_table:
  name: Tea table
  look: tea_table
  tags: [terrain, disguise]
  radius: 0.42
  blocks: [feet]
  health: 30
  catches: {burning: 3}
  remains: 3600
bonsai: {extends: tea_table, name: Bonsai, look: bonsai, radius: 0.34}
tub: {extends: tea_table, name: Tub, look: tub, on_end: {blast: {radius: 2, hit: {blockable: false, statuses: {wet: 4}}}}}
floor_lamp:
  extends: tea_table
  name: Floor lamp
  look: floor_lamp
  radius: 0.3
  light: 2.6
  health: 10
  on_end: {spawn: {thing: fire, count: 3, scatter: 0.9}}
kettle:
  extends: tea_table
  name: Kettle
  look: kettle
  radius: 0.36
  health: 10
  on_end: {spawn: {thing: fire, count: 3, spread: 50, ahead: 1.2, away: true}}
