name: Trick Mansion
about: Each gong opens the floor across the house, and slides its screens.
theme: mansion
floor: tatami_mats
players: {least: 3, most: 6}
legend:
  "x": {ground: sheer_drop}
  "I": {thing: shoji, facing: east}
  "Z": {thing: shoji, facing: south}
  "l": {thing: floor_lamp}
  "t": {thing: tub}
  ";": {ground: floorboards}
  "p": {thing: pillar, ground: floorboards}
  "g": {thing: gong, link: east}
  "h": {thing: gong, link: west}
  "a": {ground: trapdoor_shut, link: west}
  "e": {ground: trapdoor_shut, link: east}
  "d": {ground: trapdoor_shut, link: east}
  "q": {ground: trapdoor_shut, link: west}
  "J": {thing: shoji, facing: east, link: east}
  "N": {thing: shoji, facing: east, link: west}
  "V": {thing: shoji, facing: south, link: east}
  "U": {thing: shoji, facing: south, link: west}
map: |
  xxxxxxxxxxxxxxxxxxxxxxxxxx
  x########################x
  x#l....I...S.t....J....g#x
  x#.S...I..........J..S..#x
  x#.....I..aaaaa...J.....#x
  x#..ddd...aaaaa.........#x
  x#..ddd..;;;;;;;;..P....#x
  x#ZZ..P..;;p;;;;;.....VV#x
  x#UU.....;;;;;p;;..P..ZZ#x
  x#....P..;;;;;;;;..qqq..#x
  x#.........eeeee...qqq..#x
  x#.....N...eeeee..I.....#x
  x#..S..N..........I...S.#x
  x#h....N....t.S...I....l#x
  x########################x
  xxxxxxxxxxxxxxxxxxxxxxxxxx
