name: Two Warships
about: Board by plank or raft, and strike a cannon to fire it.
theme: warships
floor: floorboards
players: {least: 4, most: 8}
closing: {ground: sinking_floor}
legend:
  "o": {ground: deep_sea}
  "E": {ground: pontoon_planks}
  "m": {thing: mast}
  "v": {thing: cannon, facing: south}
  "A": {thing: cannon, facing: north}
  "f": {ground: deep_sea, thing: raft, facing: south, travel: 1}
  "F": {ground: deep_sea, thing: raft, facing: north, travel: 1}
map: |
  oooooooooooooooooooooooooooooo
  oooooooooooooooooooooooooooooo
  oooooo...................ooooo
  oooo..S....m...S...m....S..ooo
  ooo......K.....P......X.....oo
  oooo..............S.........oo
  oooooo.v........v...v.....oooo
  ooooooooooooEEEEEEoooooooooooo
  ooooooofooooEEEEEEoooooooooooo
  ooooooooooooEEEEEEooooFooooooo
  ooooooooooooEEEEEEoooooooooooo
  oooo.....A...A........A.oooooo
  oo.........S..............oooo
  oo.....X......P.....K......ooo
  ooo..S....m...S...m....S..oooo
  ooooo...................oooooo
  oooooooooooooooooooooooooooooo
  oooooooooooooooooooooooooooooo
