# Things that stand in the arena. Radii are tiles, health is points, and times are seconds.

pine:
  name: Pine
  about: Trees are cover, and cast shadows to hide in. They topple away from the cut that fells them.
  look: pine
  tags: [terrain, tree, disguise]
  radius: 0.4
  blocks: [feet, missiles, sight]
  shadow: 1.45          # the radius of the shadow that it casts
  health: 50
  stages: [0.7, 0.35]   # it crumbles as its health falls to each of these fractions
  catches: {burning: 4} # times a fighter's damage
  remains: 3600         # how long the stump stays
  on_end:
    spawn: {thing: falling_tree, away: true}   # from the last blow

maple: {extends: pine, name: Maple, look: maple, on_end: {spawn: {thing: falling_maple}}}
cherry: {extends: pine, name: Cherry, look: cherry, on_end: {spawn: {thing: falling_cherry}}}
persimmon: {extends: pine, name: Persimmon, look: persimmon, on_end: {spawn: {thing: falling_persimmon}}}
snow_pine: {extends: pine, name: Pine, look: snow_pine, on_end: {spawn: {thing: falling_snow_pine}}}
sapling: {extends: pine, name: Willow, look: willow, on_end: {spawn: {thing: falling_willow}}}

bamboo:
  name: Bamboo
  look: bamboo
  tags: [terrain, tree, disguise]
  radius: 0.36
  blocks: [feet, missiles, sight]
  health: 30
  stages: [0.6]
  catches: {burning: 3}
  remains: 3600

tall_bamboo: {extends: bamboo, look: tall_bamboo, health: 60, shadow: 1.3}

lantern:
  name: Stone lantern
  about: Banishes the shadows near it, until it is broken.
  look: lantern
  tags: [terrain, disguise]
  radius: 0.3
  blocks: [feet, missiles]
  light: 3.2            # it banishes the shadows whose centres are this near
  health: 45
  thrown_as: flying_lantern   # by a grab or a gust
  stages: [0.5]
  remains: 3600
  on_end:
    spawn: {thing: fire}

rock:
  name: Rock
  look: rock
  tags: [disguise]
  radius: 0.48
  blocks: [feet, missiles, sight]

statue:
  extends: rock
  name: Guardian statue
  look: statue
  shadow: 1.4

fence:
  name: Fence
  look: fence
  tags: [terrain]
  radius: 0.42
  square: true
  blocks: [feet]
  health: 20
  catches: {burning: 2}
  remains: 3600

crate:
  name: Crate
  look: crate
  tags: [terrain, disguise]
  radius: 0.42
  square: true
  blocks: [feet, missiles, sight]
  health: 45
  thrown_as: flying_crate
  stages: [0.55]
  catches: {burning: 3}
  remains: 3600

barrel:
  name: Powder barrel
  about: Explodes a moment after it is broken, and sets off others.
  look: barrel
  tags: [terrain, disguise]
  radius: 0.38
  blocks: [feet, missiles]
  health: 15
  thrown_as: flying_barrel
  catches: {burning: 3}
  on_end:
    spawn: {thing: lit_barrel}

lit_barrel:
  name: Powder barrel
  look: barrel
  radius: 0.38
  danger: 2
  lifetime: {least: 0.6, most: 0.6}
  on_end:
    spawn: {thing: explosion}

cracked_wall:
  name: Cracked wall
  look: cracked_wall
  tags: [terrain]
  radius: 0.5
  square: true
  blocks: [feet, missiles, sight]
  health: 70
  stages: [0.5]
  remains: 3600

haystack:
  name: Haystack
  look: haystack
  tags: [terrain, disguise]
  radius: 0.48
  blocks: [feet, missiles, sight]
  shadow: 1.2
  thrown_as: flying_haystack
  health: 60
  stages: [0.5]
  catches: {burning: 4}
  remains: 3600

leaves:
  name: Fallen leaves
  look: leaves
  radius: 0.5
  health: 10
  low: true
  catches: {burning: 1}
  remains: 3600
