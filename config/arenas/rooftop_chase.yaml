name: Rooftop Chase
about: The roofs fall behind you. Run for the last one, and shove.
theme: rooftops
floor: roof_tiles
players: {least: 4, most: 8}
modes: [survival]
closing: {ground: cracking_floor, after: 2, duration: 38}
legend:
  "x": {ground: sheer_drop}
  "k": {ground: weak_floor}
  "@": {spot: refuge}
  "r": {spot: respawn}
  "i": {thing: spire}
  "f": {thing: ridge_fish}
map: |
  xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
  xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
  xx............xxxxxxxxxxxxxx..........xxxxxxxxxxxxxxxxxxxx............xx
  xx..S.....S...xx..........xx..r....P..xx................xx..r......r..xx
  xx............HH...r..kk..HH..........HH..r...kk....r...HH............xx
  xx......i.....HH......kk..HH....f.....HH......kk........HH....i.......xx
  xx..S.....S...HH.P........HH.......r..HH....f......P....HH..r....P.r..xx
  xx............xx..........xx..........xx................xx......@.....xx
  xx..S.....S...HH.P........HH.......r..HH....f......P....HH..r....P.r..xx
  xx......i.....HH......kk..HH....f.....HH......kk........HH....i.......xx
  xx............HH...r..kk..HH..........HH..r...kk....r...HH............xx
  xx..S.....S...xx..........xx..r....P..xx................xx..r......r..xx
  xx............xxxxxxxxxxxxxx..........xxxxxxxxxxxxxxxxxxxx............xx
  xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
  xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
