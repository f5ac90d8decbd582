# What a tile can be made of. An arena's theme paints each look.
grounds:
  grass: {look: grass}
  path: {look: path}
  paving: {look: paving}
  water:
    look: water
    speed: 0.55           # times run speed
    land: false           # no prop could stand here, and no fire burn
    statuses: {wet: 2}    # seconds
  paddy: {look: paddy, speed: 0.65, land: false, statuses: {wet: 2}}
  planks: {look: planks, land: false}
  log:
    look: log
    land: false
    slip: {along: x, centre: 0.17, speed: 2.2}   # tiles to either side; tiles per second
  wall: {look: wall, solid: true}

# The symbols that every map may use. An arena can add its own under `legend`.
legend:
  ".": {}                  # the arena's floor
  ":": {ground: path}
  "_": {ground: paving}
  "~": {ground: water}
  ",": {ground: paddy}
  "H": {ground: planks}
  "=": {ground: log}
  "#": {ground: wall}
  "S": {spot: spawn}
  "s": {spot: spawn, ground: path}
  "P": {spot: powerup}
  "T": {thing: pine}
  "M": {thing: maple}
  "C": {thing: cherry}
  "b": {thing: bamboo}
  "B": {thing: tall_bamboo}
  "L": {thing: lantern}
  "R": {thing: rock}
  "G": {thing: statue}
  "+": {thing: fence}
  "X": {thing: crate}
  "K": {thing: barrel}
  "%": {thing: cracked_wall}
  "Y": {thing: haystack}
  "*": {thing: leaves}
  "/": {thing: trip_wire}
  "^": {thing: spike_trap}
  "w": {thing: wasp}
  "c": {thing: caterpillar}
  "W": {thing: hive}
  "O": {thing: cocoon}
