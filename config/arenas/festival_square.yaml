name: Festival Square
about: Stalls all round, and nowhere to hide but the crowd.
theme: fair
floor: packed_clay
players: {least: 2, most: 8}
modes: [festival]
only: true
legend:
  "x": {ground: sheer_drop}
  "@": {landmark: centre}
map: |
  xxxxxxxxxxxxxxxxxxxxxxxxxxxxx
  x###########################x
  x#.........................#x
  x#.........................#x
  x#........S.......S........#x
  x#.........................#x
  x#...S.................S...#x
  x#.........................#x
  x#............@............#x
  x#.........................#x
  x#...S.................S...#x
  x#.........................#x
  x#........S.......S........#x
  x#.........................#x
  x#.........................#x
  x###########################x
  xxxxxxxxxxxxxxxxxxxxxxxxxxxxx
