# The journey's monsters, props and spells. Distances are tiles, times are seconds, speeds are tiles
# per second, and damage is health points, before levels. A monster's `about` is the answer to it.

# Monsters

boar:
  name: Boar
  about: It charges along its line. Step aside, and cut it while it rests.
  look: boar
  radius: 0.42
  health: 70
  loyal: true
  remains: 0.9
  catches: &usual {burning: 2, wet: 1, shocked: 1, stunned: 1, held: 1, slow: 1, chilled: 1, frozen: 1, poisoned: 1}
  hunt:
    speed: 2.4
    sight: 7
    reach: 3.6
    windup: 0.8
    rest: 1.8
    lunge: 4.5
    effects:
      blast: {radius: 0.5, length: 4.5, wrecking: 1, hit: {damage: 18, knockback: 2, blockable: false}}

shieldbearer:
  name: Shieldbearer
  about: Its shield turns blades and stars. Dash past as it swings, and strike its back.
  look: shieldbearer
  radius: 0.36
  health: 50
  loyal: true
  remains: 1.2
  catches: *usual
  hunt: {speed: 1.8, sight: 7, reach: 0.8, windup: 0.9, rest: 1, effects: {hit: {damage: 14, knockback: 1}}}
  triggers:
    turns_blades: {event: hurt, condition: {attack: melee, from_behind: false}, blow: {power: 0.25}}
    turns_stars: {event: hurt, condition: {attack: missile, from_behind: false}, blow: {power: 0}}

slime_well:
  name: Slime well
  about: It breeds slimes for as long as it stands. Break it first.
  look: slime_well
  radius: 0.5
  health: 130
  loyal: true
  remains: 3
  catches: {burning: 3, poisoned: 1}
  hunt: {sight: 9, reach: 9, windup: 1, rest: 4, unflinching: true, effects: {spawn: {thing: slime, ahead: 1}}}

tree_spirit:
  name: Tree spirit
  about: Steel barely marks its bark. Set it alight.
  look: tree_spirit
  radius: 0.48
  health: 75
  loyal: true
  remains: 1.5
  modifiers: {toughness: 3}
  catches: {burning: 5, wet: 1, chilled: 1, frozen: 1}
  hunt:
    speed: 1.1
    sight: 7
    reach: 0.9
    windup: 1
    rest: 1.6
    unflinching: true
    effects:
      blast: {radius: 1.9, hit: {damage: 16, knockback: 1.6, blockable: false}}

kappa:
  name: Kappa
  about: It mends while it is wet. Draw it onto dry land, or use lightning.
  look: kappa
  radius: 0.34
  health: 60
  loyal: true
  remains: 1.2
  catches: *usual
  hunt: {speed: 2.8, sight: 7, reach: 0.6, windup: 0.45, rest: 0.9, effects: {hit: {damage: 11, knockback: 0.7}}}
  triggers:
    mend: {event: timer, every: 0.8, condition: {has: wet}, effects: {boon: {heal: 9}}}

lantern_ghost:
  name: Lantern ghost
  about: It drifts up to you and bursts. Throw stars at it, while it is among its friends.
  look: lantern_ghost
  radius: 0.3
  health: 12
  loyal: true
  catches: {wet: 1, chilled: 1, frozen: 1, stunned: 1}
  hunt: {speed: 2.3, flies: true, sight: 7, reach: 0.5, windup: 0.2, rest: 1, effects: {target: self, hit: {damage: 1000}}}
  on_end:
    spawn: {thing: bursting_lantern}

bursting_lantern:
  name: Lantern ghost
  look: bursting_lantern
  radius: 0.3
  danger: 1.8
  lifetime: {least: 0.7, most: 0.7}
  on_end:
    blast: {radius: 1.8, spares_nobody: true, hit: {damage: 22, knockback: 2, blockable: false, statuses: {burning: 1.5}}}

marsh_spider:
  name: Marsh spider
  about: Its spit poisons you and its web holds you. Block it, or cleanse yourself.
  look: marsh_spider
  radius: 0.4
  health: 42
  loyal: true
  remains: 1.2
  catches: {burning: 3, wet: 1, shocked: 1, stunned: 1, chilled: 1, frozen: 1}
  hunt: {speed: 2.2, sight: 8, reach: 4.5, windup: 0.7, rest: 2.4, effects: {spawn: {thing: web_shot}}}

web_shot:
  name: Web
  look: web_shot
  radius: 0.25
  missile: {speed: 8, range: 8, hit: {damage: 3, statuses: {held: 0.9, poisoned: 4}}}

umbrella_ghost:
  name: Umbrella ghost
  about: Stars and fireballs slide off it. Use your blade.
  look: umbrella_ghost
  radius: 0.34
  health: 45
  loyal: true
  remains: 1
  catches: {shocked: 1, stunned: 1, slow: 1, chilled: 1, frozen: 1}
  hunt: {speed: 3.2, sight: 7, reach: 0.6, windup: 0.5, rest: 1, effects: {hit: {damage: 11, knockback: 1.2}}}
  triggers:
    sheds_stars: {event: hurt, condition: {attack: missile}, blow: {power: 0}}
    sheds_blasts: {event: hurt, condition: {attack: blast}, blow: {power: 0.2}}

bone_priest:
  name: Bone priest
  about: It hangs back, and mends the others. Go for it first.
  look: bone_priest
  radius: 0.32
  health: 40
  loyal: true
  remains: 1.2
  catches: *usual
  hunt:
    speed: 1.8
    sight: 9
    reach: 5.5
    windup: 0.9
    rest: 1.8
    effects:
      boon: {radius: 7, heal: 22, allies_only: true}
      spawn: {thing: grave_flame}

grave_flame:
  name: Grave flame
  look: grave_flame
  radius: 0.22
  missile: {speed: 5, range: 8, hit: {damage: 7}}

pale_ghost:
  name: Pale ghost
  about: A blade passes through it. Stars and skills do not.
  look: pale_ghost
  radius: 0.34
  health: 24
  loyal: true
  remains: 0.9
  catches: {burning: 2, shocked: 1}
  hunt: {speed: 1.7, flies: true, sight: 8, reach: 0.5, windup: 0.6, rest: 1.3, effects: {hit: {damage: 10, statuses: {chilled: 2}}}}
  triggers:
    unbodied: {event: hurt, condition: {attack: melee}, blow: {power: 0}}
    laid: {event: hurt, condition: {attack: missile}, blow: {power: 2.5}}

snow_ape:
  name: Snow ape
  about: It lobs rocks at where you stand, over any cover. Keep moving.
  look: snow_ape
  radius: 0.42
  health: 55
  loyal: true
  remains: 1.2
  catches: *usual
  hunt: {speed: 2.2, sight: 10, reach: 7, windup: 0.6, rest: 2, effects: {spawn: {thing: lobbed_rock, place: other}}}

lobbed_rock:
  name: Rock
  look: lobbed_rock
  radius: 0.3
  danger: 1.2
  loyal: true
  lifetime: {least: 1, most: 1}
  remains: 1.5
  on_end:
    blast: {radius: 1.2, hit: {damage: 17, knockback: 1.2, blockable: false}}

sickle_weasel:
  name: Sickle weasel
  about: It slips nearly every blow. Parry its cut, and it lies stunned and helpless.
  look: sickle_weasel
  radius: 0.3
  health: 36
  loyal: true
  remains: 1
  modifiers: {toughness: 3}
  catches: *usual
  hunt: {speed: 4.6, sight: 8, reach: 0.6, windup: 0.45, rest: 1.1, effects: {hit: {damage: 10, knockback: 0.4}}}
  triggers:
    helpless: {event: hurt, condition: {has: stunned}, blow: {power: 6}}

# Bosses. Each phase is a thing, and enemies.yaml says when one gives way to the next.

old_tusk:
  name: Old Tusk
  look: old_tusk
  radius: 0.5
  modifiers: {bulk: 2.6}   # times its radius, as a target
  health: 3400
  stages: [0.66, 0.33]
  loyal: true
  floats: true
  remains: 4
  catches: &mighty {burning: 1, wet: 1, poisoned: 1}
  hunt:
    speed: 2.6
    sight: 14
    reach: 5
    windup: 1
    rest: 1.7
    lunge: 6.5
    unflinching: true
    effects:
      blast: {radius: 1, length: 6.5, wrecking: 1, hit: {damage: 24, knockback: 2.6, blockable: false}}
old_tusk_stamping:
  extends: old_tusk
  hunt:
    speed: 3.2
    reach: 1.6
    windup: 1.1
    rest: 1.5
    lunge: 0
    effects:
      blast: {radius: 3, length: 0}
      spawn: {thing: lobbed_rock, count: 5, spread: 288, ahead: 4.6}
old_tusk_raging:
  extends: old_tusk
  hunt: {speed: 3.4, windup: 0.75, rest: 1.1}
  triggers:
    rockfall: {event: timer, every: 3, effects: {spawn: {thing: lobbed_rock, count: 5, scatter: 6}}}

catfish_lord:
  name: The Catfish Lord
  look: catfish_lord
  radius: 0.5
  modifiers: {bulk: 2.6}
  health: 3400
  stages: [0.66, 0.33]
  loyal: true
  floats: true
  remains: 4
  catches: *mighty
  hunt:
    speed: 2
    sight: 14
    reach: 5.5
    windup: 0.7
    rest: 1.6
    unflinching: true
    effects:
      spawn: {thing: tidal_wave, count: 3, spread: 70}
catfish_lord_quaking:
  extends: catfish_lord
  hunt:
    speed: 3.4
    reach: 1.8
    windup: 1.2
    rest: 1.5
    effects:
      blast: {radius: 3.4, hit: {damage: 24, knockback: 2.4, blockable: false}}
      spawn: {thing: tidal_wave, count: 6, spread: 300, ahead: 2.5}
catfish_lord_storming:
  extends: catfish_lord
  hunt:
    reach: 7
    rest: 1.2
    effects:
      spawn: {thing: storm_bolt, place: other, count: 3, spread: 0, abreast: 5.6}
  triggers:
    surge: {event: timer, every: 4.5, effects: {spawn: {thing: tidal_wave, count: 5, spread: 288}}}

tidal_wave:
  name: Wave
  look: breaker
  radius: 0.7
  missile:
    warning: 0.5
    speed: 7.5
    range: 9
    lofted: true
    pierces: true
    hit: {damage: 14, knockback: 2, blockable: false, statuses: {wet: 5}}

storm_bolt:
  extends: lobbed_rock
  name: Lightning
  look: lightning_mark
  remains: 0
  on_end:
    blast: {hit: {damage: 20, statuses: {shocked: 0.4}}}

snow_queen:
  name: The Snow Woman
  look: snow_queen
  radius: 0.5
  modifiers: {bulk: 1.6}
  health: 3600
  stages: [0.66, 0.33]
  loyal: true
  floats: true
  remains: 4
  catches: {burning: 2, poisoned: 1}
  hunt:
    speed: 2.4
    sight: 14
    reach: 5
    windup: 0.8
    rest: 1.3
    unflinching: true
    effects:
      spawn: {thing: icicle, count: 5, spread: 70}
snow_queen_stalking:
  extends: snow_queen
  hunt:
    speed: 3.2
    reach: 5.5
    windup: 0.85
    rest: 1.2
    lunge: 7
    effects:
      spawn: {thing: plunging_icicle, count: 3, spread: 240, ahead: 2.4}
      blast: {radius: 0.9, length: 7, hit: {damage: 20, knockback: 1.6, blockable: false, statuses: {chilled: 2.5}}}
snow_queen_howling:
  extends: snow_queen
  hunt:
    reach: 8
    rest: 1
    effects:
      spawn: {thing: plunging_icicle, place: other, count: 4, spread: 0, scatter: 3}
  triggers:
    blizzard: {event: timer, every: 3.5, effects: {spawn: {thing: icicle, count: 12, spread: 330}}}

icicle:
  name: Icicle
  look: icicle
  radius: 0.2
  missile: {warning: 0.35, speed: 10, range: 10, hit: {damage: 10, knockback: 0.5, statuses: {chilled: 1.5}}}

plunging_icicle:
  extends: lobbed_rock
  name: Icicle
  look: plunging_icicle
  on_end:
    blast: {hit: {damage: 15, statuses: {chilled: 2}}}

# What bars the way, and what opens it.

road_gate:
  name: Barred gate
  look: road_gate
  tall: true
  radius: 0.5
  square: true
  blocks: [feet, missiles]
  triggers:
    open: {event: signal, effects: {become: {thing: road_gate_open}}}
road_gate_open: {name: Open gate, look: road_gate_open, radius: 0.5}

brambles:
  name: Brambles
  about: No blade gets through. Fire does.
  look: brambles
  tall: true
  radius: 0.5
  square: true
  blocks: [feet, missiles]
  health: 30
  catches: {burning: 4}
  remains: 3600
  triggers:
    springy: {event: hurt, blow: {power: 0}}

iron_boulder:
  name: Iron boulder
  about: Only a boar's might can split it.
  look: iron_boulder
  tall: true
  radius: 0.5
  square: true
  blocks: [feet, missiles, sight]
  health: 10
  catches: {sundered: 100}
  remains: 3600
  triggers:
    unyielding: {event: hurt, blow: {power: 0}}

great_cedar:
  extends: elder_tree
  name: Great cedar
  about: It falls away from the cut, and is long enough to bridge a gorge.
  look: great_cedar
  tags: [terrain, tree]
  health: 70
  remains: 3600
  on_end:
    spawn: {thing: falling_great_cedar, away: true}
falling_great_cedar:
  name: Falling tree
  look: falling_great_cedar
  radius: 0.4
  lifetime: {least: 0.8, most: 0.8}
  on_end:
    blast: {radius: 0.8, length: 6.4, spares_maker: true, hit: {damage: 70, knockback: 1.6, blockable: false}}
    spawn: {thing: great_trunk}
great_trunk: {name: Trunk, look: great_trunk, radius: 0.4, deck: {length: 6.8, width: 1.3, ahead: 3.4}}

# Scenery that nothing harms.

elder_tree: {name: Old tree, look: elder_tree, radius: 0.45, blocks: [feet, missiles, sight], shadow: 1.6}
elder_maple: {extends: elder_tree, look: elder_maple}
elder_willow: {extends: elder_tree, look: elder_willow}
elder_fir: {extends: elder_tree, look: elder_fir}
boulder: {name: Boulder, look: boulder, radius: 0.5, square: true, blocks: [feet, missiles]}
farmhouse: {name: Farmhouse, look: farmhouse, radius: 1.4, square: true, blocks: [feet, missiles, sight]}
stilt_house: {extends: farmhouse, name: Stilt house, look: stilt_house}
snow_lodge: {extends: farmhouse, name: Lodge, look: snow_lodge}
stone_pagoda: {extends: farmhouse, name: Pagoda, look: stone_pagoda}
stone_giant: {extends: farmhouse, name: Stone giant, look: stone_giant}
wrecked_boat: {extends: farmhouse, name: Wreck, look: wrecked_boat}
tent: {name: Tent, look: tent, radius: 0.9, blocks: [feet, missiles, sight]}
campfire: {name: Campfire, look: campfire, radius: 0.3, blocks: [feet], light: 3}
road_arch: {name: Shrine gate, look: road_arch, radius: 0.3}
jizo: {name: Wayside statue, look: jizo, radius: 0.3, blocks: [feet]}
gravestone: {extends: jizo, name: Gravestone, look: gravestone}
village_well: {name: Well, look: village_well, radius: 0.5, blocks: [feet]}
drying_rack: {extends: village_well, name: Drying rack, look: drying_rack}
war_banner: {name: Banner, look: war_banner, radius: 0.2}
reeds: {name: Reeds, look: reeds, radius: 0.3}

# Spells

venom_cloud:
  name: Venom
  look: venom_cloud
  radius: 1.8
  loyal: true
  lifetime: {least: 4, most: 4}
  remains: 0.8
  pulse:
    every: 0.5
    effects:
      blast: {radius: 1.9, spares_maker: true, hit: {blockable: false, statuses: {poisoned: 5}}}

healing_spring:
  name: Healing spring
  look: healing_spring
  radius: 2.2
  loyal: true
  lifetime: {least: 6, most: 6}
  remains: 0.6
  pulse: {every: 0.75, effects: {boon: {radius: 2.2, heal: 6}}}

whirlpool:
  name: Whirlpool
  look: whirlpool
  radius: 1.4
  loyal: true
  lifetime: {least: 2.5, most: 2.5}
  remains: 0.5
  pulse:
    every: 0.5
    effects:
      blast: {radius: 3.4, wrecking: 1, spares_maker: true, hit: {damage: 4, knockback: -1.5, flinch: 0.2, blockable: false, statuses: {wet: 8}}}

miasma_blast:
  name: Miasma
  look: cloud_shadow
  radius: 0.2
  loyal: true
  lifetime: {least: 0.1, most: 0.1}
  on_end:
    blast: {radius: 2, hit: {damage: 24, knockback: 1, blockable: false, statuses: {burning: 3}}}
