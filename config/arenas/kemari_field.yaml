name: Kemari Field
about: A long pitch, with room to pass.
theme: pitch
floor: grass
players: {least: 5, most: 8}
modes: [kemari]
only: true
legend:
  "x": {ground: sheer_drop}
  "1": {landmark: home_1}
  "2": {landmark: home_2}
  "@": {landmark: centre}
map: |
  xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
  xxx#########################xxx
  xx##.......................##xx
  x##............P............##x
  x#........S.........S........#x
  x#...........................#x
  x#.....S...............S.....#x
  x#...........................#x
  x#1............@............2#x
  x#...........................#x
  x#.....S...............S.....#x
  x#...........................#x
  x#........S.........S........#x
  x##............P............##x
  xx##.......................##xx
  xxx#########################xxx
  xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
