name: Castle Yard
about: Cut a fuse, and the powder goes up across the yard.
theme: snow
floor: grass
players: {least: 4, most: 8}
legend:
  ";": {ground: sheer_drop}
  "N": {thing: snow_pine}
  "v": {thing: spike_trap, ground: paving}
  "p": {spot: powerup, ground: paving}
  "q": {spot: powerup, ground: path}
  "f": {ground: powder_fuse}
map: |
  ;;;;;;;;;;;;;;;;;;;;;;;;;;;;;;;;
  ;;;#######;;;######;;;#######;;;
  ;;;......%.....S......%......;;;
  ;;;.S....%............%....S.;;;
  ;;;..N...#..^.Kffffff......N.;;;
  ;;;......#L._______fK.L......;;;
  ;#XKffff^...__v__p__...^......#;
  ;#.....f....________......##%%#;
  ;#:s::q:::::________:::::q::s:#;
  ;#%%##......________....f.....#;
  ;#......^...__p__v__...^ffffKX#;
  ;;;......L.Kf_______.L#......;;;
  ;;;.N......ffffffK.^..#...N..;;;
  ;;;.S....%............%....S.;;;
  ;;;......%;;;...S..;;;%......;;;
  ;;;;;;;;;;;;;;;;;;;;;;;;;;;;;;;;
