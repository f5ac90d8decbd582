# Things that stand in the arena. Radii are tiles, and health is points.

pine:
  name: Pine
  look: pine
  radius: 0.4
  blocks: [feet, missiles, sight]
  health: 110
  stages: [0.7, 0.35]   # it crumbles as its health falls to each of these fractions
  remains: 3600         # seconds that the stump stays

maple:
  extends: pine
  name: Maple
  look: maple

lantern:
  name: Stone lantern
  look: lantern
  radius: 0.3
  blocks: [feet, missiles]
  health: 50
  stages: [0.5]
  remains: 3600

rock:
  name: Rock
  look: rock
  radius: 0.48
  blocks: [feet, missiles, sight]
