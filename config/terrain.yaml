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
    becomes: {frost: rime}
  paddy: {look: paddy, speed: 0.65, land: false, statuses: {wet: 2}, becomes: {frost: rime}}
  planks: {look: planks, land: false}
  log:
    look: log
    land: false
    slip: {along: x, centre: 0.17, speed: 2.2}   # tiles to either side; tiles per second
  wall: {look: wall, solid: true}
  dense_thicket: {look: thicket, solid: true}
  rock_face: {look: crag, solid: true}

  roof_tiles: {look: roof}
  packed_clay: {look: clay}
  tatami_mats: {look: tatami}
  floorboards: {look: boards}
  dry_sand: {look: sand}
  packed_snow: {look: snow}
  bare_rock: {look: rock}

  # Whoever is over one of these teeters, and then falls.
  sheer_drop: {look: drop, drop: true, land: false}
  deep_sea: {look: deep, drop: true, land: false, becomes: {frost: rime}}
  lava_pit: {look: lava, drop: true, land: false}

  # A ground with no look lies over the arena's floor. `becomes` says what changes it, and into what.
  weak_floor:
    mark: weak
    becomes: {step: cracking_floor, blast: cracking_floor, signal: cracking_floor}
  cracking_floor: {mark: cracking, lasts: 1, becomes: {time: sheer_drop}}
  weak_crust: {mark: weak, becomes: {step: cracking_crust, blast: cracking_crust}}
  cracking_crust: {mark: cracking, lasts: 1, becomes: {time: lava_pit}}
  sinking_floor: {mark: flooding, lasts: 1.2, becomes: {time: deep_sea}}
  buried_floor: {mark: avalanche, lasts: 1.2, becomes: {time: sheer_drop}}
  bridge_planks:
    look: planks
    land: false
    becomes: {cut: frayed_planks, blast: breaking_planks, burning: breaking_planks}
  frayed_planks:
    look: planks
    mark: weak
    land: false
    becomes: {cut: breaking_planks, blast: breaking_planks, burning: breaking_planks}
  breaking_planks: {look: planks, mark: cracking, land: false, lasts: 0.8, becomes: {time: sheer_drop}}
  pontoon_planks:         # the same, over water
    look: planks
    land: false
    becomes: {cut: frayed_pontoon, blast: breaking_pontoon, burning: breaking_pontoon}
  frayed_pontoon:
    look: planks
    mark: weak
    land: false
    becomes: {cut: breaking_pontoon, blast: breaking_pontoon, burning: breaking_pontoon}
  breaking_pontoon: {look: planks, mark: cracking, land: false, lasts: 0.8, becomes: {time: deep_sea}}

  trapdoor_shut: {mark: trapdoor, becomes: {signal: opening_trapdoor}}
  opening_trapdoor: {mark: opening, lasts: 0.5, becomes: {time: open_trapdoor}}
  open_trapdoor: {look: drop, drop: true, land: false, lasts: 2, becomes: {time: trapdoor_shut}}

  sheet_ice:
    look: ice
    grip: 0.16            # fraction; runners slide, and knockback goes farther
    becomes: {blast: cracking_ice, burning: cracking_ice}
  weak_ice:
    look: ice
    mark: weak
    grip: 0.16
    becomes: {step: cracking_ice, blast: cracking_ice, burning: cracking_ice}
  cracking_ice: {look: ice, mark: cracking, grip: 0.3, lasts: 1, becomes: {time: ice_hole}}
  ice_hole: {look: deep, drop: true, land: false, becomes: {frozen: weak_ice, frost: rime}}

  # These carry a fighter the way that their tile faces, in tiles per second.
  swift_water: {look: rapids, speed: 0.7, current: 3, land: false, statuses: {wet: 2}, becomes: {frost: rime}}
  moving_floor: {mark: swirl, current: 2.4}

  tide_flat: {look: sand, lasts: 7, becomes: {time: rising_tide}}
  rising_tide:
    look: sand
    mark: flooding
    speed: 0.85
    statuses: {wet: 2}
    lasts: 1.6
    becomes: {time: high_tide}
  high_tide: {look: deep, drop: true, land: false, lasts: 4.5, becomes: {time: tide_flat, frost: rime}}

  standing_grass: {look: tall_grass, hides: true, becomes: {cut: mown_grass, burning: burning_grass}}
  mown_grass: {look: stubble}
  burning_grass:
    look: stubble
    mark: burning
    statuses: {burning: 3}
    lasts: 0.9
    passes_on: burning    # to the four tiles beside it, when its time is up
    becomes: {time: burnt_ground}
  burnt_ground: {look: ash}

  powder_fuse: {mark: fuse, becomes: {burning: lit_fuse, cut: lit_fuse, signal: lit_fuse}}
  lit_fuse:
    mark: burning
    statuses: {burning: 2}
    lasts: 0.15
    passes_on: burning
    becomes: {time: burnt_ground}

  # Items lay these over a tile. Its own ground is back when they have lasted.
  oil_slick: {covers: true, mark: oil, grip: 0.08, lasts: 9, becomes: {burning: catching_oil}}
  catching_oil:
    covers: true
    mark: burning_oil
    grip: 0.08
    statuses: &in_burning_oil {burning: 2, scorched: 0.3}
    lasts: 0.1
    passes_on: burning
    becomes: {time: burning_oil}
  burning_oil: {covers: true, mark: burning_oil, grip: 0.2, statuses: *in_burning_oil, lasts: 2.5}
  rime: {covers: true, mark: rime, grip: 0.16, lasts: 6, becomes: {time: thawing_rime, burning: thawing_rime}}
  thawing_rime: {covers: true, mark: thawing, grip: 0.4, lasts: 1.2}
  open_pit: {covers: true, mark: pit, drop: true, land: false, lasts: 4}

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
