name: Avalanche Pass
about: Outrun the snow, and send a snowball after whoever is ahead.
theme: avalanche
floor: packed_snow
players: {least: 4, most: 8}
modes: [survival]
closing: {ground: buried_floor, after: 2, duration: 36}
legend:
  "x": {ground: sheer_drop}
  "@": {spot: refuge}
  "r": {spot: respawn}
  ";": {ground: sheet_ice}
  "N": {thing: snow_pine}
  "y": {thing: snowball}
  "i": {thing: ice_spur}
map: |
  xxxxxxxxxxxxxxxxxxxxxx
  xxxxxxxxxxxxxxxxxxxxxx
  xxx................xxx
  xx..S...S....S...S..xx
  xx..................xx
  xx..S...S....S...S..xx
  xx..................xx
  xx.N.....y..y.....N.xx
  xxx................xxx
  xxx....;;;;;;;;....xxx
  xxx...;;;;;;;;;;...xxx
  xxxx..;;;;;;;;;;..xxxx
  xxxx.r.;;;;;;;;.r.xxxx
  xxxx..............xxxx
  xxxx......PP......xxxx
  xxx...y........y...xxx
  xxx................xxx
  xx..r....xxxx....r..xx
  xx......xxxxxx......xx
  xx..N...xxxxxx...N..xx
  xx......xxxxxx......xx
  xx.......xxxx.......xx
  xxx..P..........P..xxx
  xxx......r..r......xxx
  xxxx..............xxxx
  xxxx..;;;;;;;;;;..xxxx
  xxxxx.;;;;yy;;;;.xxxxx
  xxxxx.;;;;;;;;;;.xxxxx
  xxxxx............xxxxx
  xxxxx..r......r..xxxxx
  xxxx..............xxxx
  xxxx....i....i....xxxx
  xxx................xxx
  xxx..r....PP....r..xxx
  xx..................xx
  xx...N..;;;;;;..N...xx
  xx.....;;;;;;;;.....xx
  xx..r...;;;;;;...r..xx
  xx..................xx
  xx.....y......y.....xx
  xx..................xx
  xx..r....r..r....r..xx
  xx........@@........xx
  xx.......P..P.......xx
  xxx..N..........N..xxx
  xxx......r..r......xxx
  xxxx..............xxxx
  xxxxxx..........xxxxxx
  xxxxxxxxxxxxxxxxxxxxxx
  xxxxxxxxxxxxxxxxxxxxxx
