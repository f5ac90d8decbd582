name: Pagoda Roof
about: Loose tiles give way, and the eaves slide you off.
theme: pagoda
floor: roof_tiles
players: {least: 3, most: 5}
closing: {ground: cracking_floor}
legend:
  "x": {ground: sheer_drop}
  "k": {ground: weak_floor}
  "n": {ground: moving_floor, facing: north}
  "u": {ground: moving_floor, facing: south}
  "i": {thing: spire}
  "f": {thing: ridge_fish}
map: |
  xxxxxxxxxxxxxxxxxxxxxxxxxxxx
  xxxxxxxxxxxxxxxxxxxxxxxxxxxx
  xxxxxxxnnnnnnnnnnnnnnxxxxxxx
  xxxxxxx.S..........S.xxxxxxx
  xxxxxxx...kk....kk...xxxxxxx
  xx...xx...kk....kk...xx...xx
  xx.i.HH..f........f..HH.i.xx
  xx.P.HH......PP......HH.P.xx
  xx...xx.S..........S.xx...xx
  xxkk.xx.....kkkk.....xx.kkxx
  xxxxxxx...S.kkkk.S...xxxxxxx
  xxxxxxxuuuuuuuuuuuuuuxxxxxxx
  xxxxxxxxxxxxxxxxxxxxxxxxxxxx
  xxxxxxxxxxxxxxxxxxxxxxxxxxxx
