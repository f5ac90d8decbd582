name: Kemari Court
about: A palace court of raked sand, with a tree at each corner.
theme: palace
floor: dry_sand
players: {least: 2, most: 4}
modes: [kemari]
only: true
legend:
  "x": {ground: sheer_drop}
  "1": {landmark: home_1}
  "2": {landmark: home_2}
  "@": {landmark: centre}
  ";": {ground: grass}
  "C": {thing: cherry, ground: grass}
  "N": {thing: sapling, ground: grass}
  "M": {thing: maple, ground: grass}
  "T": {thing: pine, ground: grass}
map: |
  xxxxxxxxxxxxxxxxxxxxxxxxxxx
  x;;;###################;;;x
  xC;##.................##;Nx
  x;##.........P.........##;x
  x;#....S...........S....#;x
  x;#.....................#;x
  x;#......S.......S......#;x
  x;#1.........@.........2#;x
  x;#......S.......S......#;x
  x;#.....................#;x
  x;#....S...........S....#;x
  x;##.........P.........##;x
  xM;##.................##;Tx
  x;;;###################;;;x
  xxxxxxxxxxxxxxxxxxxxxxxxxxx
