name: Sulphur Valley
about: Geysers fling you, and the crust is thin over the lava.
theme: sulphur
floor: bare_rock
players: {least: 6, most: 8}
closing: {ground: cracking_crust}
legend:
  "f": {ground: lava_pit}
  "j": {ground: weak_crust}
  "1": {thing: geyser}
  "2": {thing: geyser, delay: 1.7}
  "3": {thing: geyser, delay: 3.3}
  "v": {thing: steam_vent}
map: |
  ffffffffffffffffffffffffffffff
  ffffffffffffffffffffffffffffff
  fffff.......jjj.....S....fffff
  fff..S......jjj...v........fff
  ff.......1...........R...S..ff
  ff...R...........2..........ff
  ff......jjj....P.....jjj....ff
  ff..S..jfffj........jffj.3..ff
  ff.....jfffj....1....ff.....ff
  ff.....ff....1....jfffj.....ff
  ff..3.jffj........jfffj..S..ff
  ff....jjj.....P....jjj......ff
  ff..........2...........R...ff
  ff..S...R...........1.......ff
  fff........v...jjj......S..fff
  fffff....S.....jjj.......fffff
  ffffffffffffffffffffffffffffff
  ffffffffffffffffffffffffffffff
