name: Tea Room
about: Stab through the paper, and mind the hearth and the pond.
theme: tea
floor: tatami_mats
players: {least: 2, most: 3}
modes: [survival, first_to, deathmatch]
legend:
  "o": {ground: deep_sea}
  "I": {thing: shoji, facing: east}
  "Z": {thing: shoji, facing: south}
  "l": {thing: floor_lamp}
  "t": {thing: tea_table}
  "f": {ground: lava_pit}
  ";": {ground: floorboards}
  "z": {spot: spawn, ground: floorboards}
map: |
  oo##############oo
  oo#l..I....I..l#oo
  oo#...I.PP.I...#oo
  oo#.S........S.#oo
  oo#............#oo
  oo#ZZ...ff...ZZ#oo
  oo#t....ff....t#oo
  oo#............#oo
  oo;;;;z;;;;z;;;;oo
  oo;;;;;;;;;;;;;;oo
  oooooooooooooooooo
  oooooooooooooooooo
