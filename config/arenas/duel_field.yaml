name: Duel Field
about: A clearing in the pampas, under a full moon.
theme: moor
floor: grass
players: {least: 2, most: 8}
modes: [iai]
only: true
legend:
  "x": {ground: sheer_drop}
  "@": {landmark: centre}
  ";": {ground: standing_grass}
map: |
  xxxxxxxxxxxxxxxxxxxxx
  xxxxxxxxxxxxxxxxxxxxx
  xxxxx;;;;...;;;;xxxxx
  xxx;;;.........;;;xxx
  xx;;;...S...S...;;;xx
  xx;;.............;;xx
  xx;...S.......S...;xx
  xx;.......@.......;xx
  xx;...S.......S...;xx
  xx;;.............;;xx
  xx;;;...S...S...;;;xx
  xxx;;;.........;;;xxx
  xxxxx;;;;...;;;;xxxxx
  xxxxxxxxxxxxxxxxxxxxx
  xxxxxxxxxxxxxxxxxxxxx
