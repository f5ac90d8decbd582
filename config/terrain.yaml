# What a tile can be made of. An arena's theme paints each look.
grounds:
  grass: {look: grass}
  path: {look: path}
  water: {look: water, speed: 0.55}   # times run speed
  planks: {look: planks}
  wall: {look: wall, solid: true}

# The symbols that every map may use. An arena can add its own under `legend`.
legend:
  ".": {}                  # the arena's floor
  ":": {ground: path}
  "~": {ground: water}
  "H": {ground: planks}
  "#": {ground: wall}
  "S": {spot: spawn}
  "s": {spot: spawn, ground: path}
  "P": {spot: powerup}
  "T": {thing: pine}
  "M": {thing: maple}
  "L": {thing: lantern}
  "R": {thing: rock}
  "w": {thing: wasp}
  "c": {thing: caterpillar}
