name: Shrine Dohyo
about: A small ring, where the edge is never far.
theme: grove
floor: packed_clay
players: {least: 2, most: 4}
modes: [sumo]
only: true
closing: {ground: cracking_floor}
legend:
  "x": {ground: sheer_drop}
map: |
  xxxxxxxxxxxxxx
  xxxxxxxxxxxxxx
  xxxxx....xxxxx
  xxx........xxx
  xxx..S..S..xxx
  xx..S....S..xx
  xx....PP....xx
  xx....PP....xx
  xx..S....S..xx
  xxx..S..S..xxx
  xxx........xxx
  xxxxx....xxxxx
  xxxxxxxxxxxxxx
  xxxxxxxxxxxxxx
