name: Trick Mansion
about: Each gong opens the floor across the house, and slides its screens.
theme: mansion
floor: tatami_mats
players: {least: 3, most: 6}
legend:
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
  ########################
  #l....I.....t....J....g#
  #.S...I..........J..S..#
  #.....I..aaaaa...J.....#
  #..ddd...aaaaa.........#
  #..ddd..;;;;;;;;..P....#
  #ZZ..P..;;p;;;;;.....VV#
  #UU.....;;;;;p;;..P..ZZ#
  #....P..;;;;;;;;..qqq..#
  #.........eeeee...qqq..#
  #.....N...eeeee..I.....#
  #..S..N..........I...S.#
  #h....N....t.....I....l#
  ########################
