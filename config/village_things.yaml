# The village's creatures, buildings and spells. Distances are tiles, times are seconds,
# speeds are tiles per second, and damage is health points, before levels and waves.

# Raiders.
slime:
  name: Slime
  look: slime
  radius: 0.32
  health: 36
  loyal: true            # it and its own side never hurt each other
  remains: 0.45
  catches: {burning: 2, wet: 1, shocked: 1, stunned: 1, held: 1, slow: 1, chilled: 1, frozen: 1, poisoned: 1}
  hunt:
    speed: 1.7
    sight: 3
    reach: 0.4           # the gap across which it attacks
    windup: 0.5
    rest: 0.8
    effects:
      hit: {damage: 9, knockback: 0.5}

archer:
  extends: slime
  name: Archer
  look: archer
  health: 30
  remains: 1.2
  hunt:
    speed: 2.1
    sight: 6.5
    reach: 5
    windup: 0.7
    rest: 1.8
    effects: {hit: null, spawn: {thing: raider_arrow}}

raider_arrow:
  name: Arrow
  look: shaft
  radius: 0.14
  missile: {speed: 10, range: 8, hit: {damage: 9, knockback: 0.2}}

swarm_wasp:
  extends: slime
  name: Wasp swarm
  look: hornet
  radius: 0.22
  health: 8
  hunt: {speed: 3.4, flies: true, sight: 5, windup: 0.4, effects: {hit: {damage: 4, knockback: 0.1}}}

tengu:
  extends: slime
  name: Tengu
  look: tengu
  radius: 0.38
  health: 85
  remains: 0.9
  hunt: {speed: 2.7, flies: true, sight: 2.5, reach: 0.7, effects: {hit: {damage: 16, knockback: 1.2}}}

slime_king:
  extends: slime
  name: The Slime King
  look: slime_king
  radius: 0.5
  health: 190
  hunt:
    speed: 1.3
    reach: 0.9
    windup: 0.9
    rest: 1.4
    unflinching: true
    effects:
      hit: null
      blast: {radius: 2, hit: {damage: 20, knockback: 2, blockable: false}}
  on_end:
    spawn: {thing: slime, count: 6, scatter: 1.2}

great_tengu:
  extends: tengu
  name: The Great Tengu
  look: great_tengu
  radius: 0.5
  health: 260
  hunt:
    speed: 2.4
    sight: 6
    reach: 3.5
    windup: 0.7
    rest: 1.2
    unflinching: true
    effects: {hit: null, spawn: {thing: feather, count: 5, spread: 60}}

feather:
  name: Feather
  look: feather
  radius: 0.18
  missile: {speed: 9, range: 7, hit: {damage: 10, knockback: 0.6}}

# Buildings.
village_shrine:
  name: Shrine
  look: village_shrine
  tags: [work]
  radius: 1.1
  blocks: [feet, missiles]
  health: 1000
  stages: [0.5]
  loyal: true
  lure: true             # raiders make for it
  remains: 3600

hut:
  name: Home
  about: Shelters a villager, who pays at dawn.
  look: hut
  tags: [work]
  radius: 0.62
  blocks: [feet, missiles]
  health: 180
  stages: [0.5]
  loyal: true
  lure: true
  remains: 40

house: {extends: hut, name: House, about: Twice as strong with two beds., look: house, health: 360}

palisade:
  name: Wall
  about: Raiders go round it, or break it. Your stars fly over.
  look: palisade
  tags: [work]
  radius: 0.5
  square: true
  blocks: [feet, missiles]
  health: 140
  stages: [0.5]
  loyal: true
  remains: 20

rampart: {extends: palisade, name: Stone wall, about: Three times as strong., look: rampart, health: 420}

arrow_tower:
  name: Arrow tower
  about: Shoots the nearest raider.
  look: arrow_tower
  tags: [work]
  radius: 0.45
  blocks: [feet, missiles]
  health: 130
  loyal: true
  remains: 20
  hunt:
    sight: 5.5
    reach: 5.5
    windup: 0.15
    rest: 1.1
    effects:
      spawn: {thing: tower_arrow}

watch_tower:
  extends: arrow_tower
  name: Watch tower
  about: Shoots farther, and twice as fast.
  look: watch_tower
  health: 260
  hunt: {sight: 6.5, reach: 6.5, rest: 0.45}

tower_arrow:
  name: Arrow
  look: shaft
  radius: 0.2
  missile: {speed: 17, range: 8, lofted: true, hit: {damage: 11, knockback: 0.15}}

spike_pit:
  name: Trap
  about: Spikes and slows raiders on foot.
  look: spike_pit
  radius: 0.45
  loyal: true
  trap:
    rearm: 2.5
    effects:
      hit: {damage: 18, blockable: false, statuses: {slow: 2.5}}

iron_pit:
  extends: spike_pit
  name: Iron trap
  about: Twice the bite, and quicker.
  look: iron_pit
  trap: {rearm: 1.6, effects: {hit: {damage: 36}}}

# Villagers.
idler:
  name: Villager
  look: farmer
  radius: 0.28
  wander: {speed: 0.8, turn_every: 2.5, roams: 2}

sentry:
  name: Villager
  about: Holds this spot with a hoe.
  look: farmer
  radius: 0.3
  health: 60
  loyal: true
  remains: 1.2
  hunt:
    speed: 2.8
    sight: 3
    reach: 0.7
    windup: 0.25
    rest: 0.9
    effects:
      hit: {damage: 8, knockback: 0.6}

spearman:
  extends: sentry
  name: Spearman
  about: Tougher, and hits twice as hard.
  look: spearman
  health: 140
  hunt: {reach: 1.1, effects: {hit: {damage: 17, flinch: 0.2}}}

veteran:
  extends: spearman
  name: Veteran
  about: As good as a hero.
  look: veteran
  health: 260
  hunt: {sight: 3.5, rest: 0.6, effects: {hit: {damage: 26}}}

elder: {name: Elder, look: elder, radius: 0.3}
# Without health, so that stray stars do not leave the village dark.
shrine_lantern: {name: Shrine lantern, look: lantern, radius: 0.3, blocks: [feet], light: 3.2}
merchant: {name: Merchant, look: merchant, radius: 0.5}
festival_drum: {name: Festival drum, look: festival_drum, radius: 0.5}

# Companions. Without health, nothing hurts them.
shiba:
  name: Shiba
  look: shiba
  radius: 0.25
  hunt:
    speed: 5.5
    sight: 4
    reach: 0.5
    windup: 0.15
    rest: 0.9
    effects:
      hit: {damage: 6, knockback: 0.3}

hawk:
  extends: shiba
  name: Hawk
  look: hawk
  hunt: {speed: 7, flies: true, sight: 6, effects: {hit: {damage: 9}}}

kitsune:
  extends: shiba
  name: Kitsune
  look: kitsune
  hunt: {sight: 6, reach: 4.5, rest: 1.4, effects: {hit: null, spawn: {thing: foxfire}}}

foxfire:
  name: Foxfire
  look: fireball
  radius: 0.2
  missile: {speed: 12, range: 7, lofted: true, hit: {damage: 12, statuses: {burning: 2}}}

# Spells.
fireball:
  name: Fireball
  look: fireball
  radius: 0.3
  missile: {speed: 12, range: 7, lofted: true, hit: {}}
  on_end:
    blast:
      radius: 1.7
      spares_maker: true
      hit: {damage: 22, knockback: 1.2, blockable: false, statuses: {burning: 4}}

breaker:
  name: Wave
  look: breaker
  radius: 1
  missile:
    speed: 9
    range: 8
    lofted: true
    pierces: true
    hit: {damage: 12, knockback: 3, flinch: 0.3, blockable: false, statuses: {wet: 10}}

thunderbolt:
  name: Lightning
  look: thunderbolt
  radius: 0.4
  missile: {speed: 30, range: 9, lofted: true, hit: {damage: 36, blockable: false, statuses: {shocked: 0.6}}}

steam:
  name: Steam
  look: steam
  radius: 1.3
  loyal: true
  lifetime: {least: 1.6, most: 1.6}
  remains: 0.8
  pulse:
    every: 0.4
    effects:
      blast: {radius: 1.4, wrecking: 1, hit: {damage: 6, blockable: false, statuses: {slow: 1}}}
