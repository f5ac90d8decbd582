name: Great Dohyo
about: A ring for eight, with nothing to hold on to.
theme: tourney
floor: packed_clay
players: {least: 5, most: 8}
modes: [sumo]
only: true
closing: {ground: cracking_floor}
legend:
  "x": {ground: sheer_drop}
map: |
  xxxxxxxxxxxxxxxxxxx
  xxxxxxxxxxxxxxxxxxx
  xxxxxxx.....xxxxxxx
  xxxxx.........xxxxx
  xxxx...........xxxx
  xxx....S...S....xxx
  xxx.............xxx
  xx...S.P...P.S...xx
  xx...............xx
  xx...............xx
  xx...............xx
  xx...S.P...P.S...xx
  xxx.............xxx
  xxx....S...S....xxx
  xxxx...........xxxx
  xxxxx.........xxxxx
  xxxxxxx.....xxxxxxx
  xxxxxxxxxxxxxxxxxxx
  xxxxxxxxxxxxxxxxxxx
