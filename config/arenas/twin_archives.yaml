name: Twin Archives
about: Two bridges join the libraries, or you can dash the gap.
theme: archive
floor: tatami_mats
players: {least: 2, most: 4}
modes: [scroll_heist]
only: true
legend:
  "o": {ground: deep_sea}
  "1": {landmark: home_1}
  "2": {landmark: home_2}
  ";": {ground: floorboards}
  "p": {spot: powerup, ground: floorboards}
map: |
  oooooooooooooooooooooooooooo
  o#########oooooooo#########o
  o#.......;;HHHHHH;;.......#o
  o#..S....p;HHHHHH;p....S..#o
  o#.....##;;oooooo;;##.....#o
  o#.......;;oooooo;;.......#o
  o#...S...;;;;oo;;;;...S...#o
  o#.1....X;;;;oo;;;;X....2.#o
  o#...S...;;;;oo;;;;...S...#o
  o#.......;;oooooo;;.......#o
  o#.....##;;oooooo;;##.....#o
  o#..S....p;HHHHHH;p....S..#o
  o#.......;;HHHHHH;;.......#o
  o#########oooooooo#########o
  oooooooooooooooooooooooooooo
