name: Trick Mansion
about: Each gong opens half the trapdoors, and slides the screens.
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
  "g": {thing: gong, ground: floorboards, link: west}
  "h": {thing: gong, ground: floorboards, link: east}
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
  x#l....I...S.t....J....l#x
  x#.S...I..........J..S..#x
  x#.....I..aaaaa...J.....#x
  x#.dddd...aaaaa.........#x
  x#.dddd..;;;;;;;;...P...#x
  x#ZZ.....;;g;;;;;.....VV#x
  x#UU.....;;;;;h;;.....ZZ#x
  x#...P...;;;;;;;;..qqqq.#x
  x#.........eeeee...qqqq.#x
  x#.....N...eeeee..I.....#x
  x#..S..N..........I...S.#x
  x#l....N....t.S...I....l#x
  x########################x
  xxxxxxxxxxxxxxxxxxxxxxxxxx
