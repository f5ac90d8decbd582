name: Cedar Camp
about: Every tree is a weapon, and a bridge.
theme: cedar
floor: grass
players: {least: 6, most: 8}
closing: {ground: cracking_floor}
legend:
  "x": {ground: sheer_drop}
  "d": {thing: cedar}
  "l": {thing: log_pile}
map: |
  xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
  xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
  xxxx..d.....xx....d.....S...xxxx
  xx..S......dxx...........d....xx
  xx.....d....xxd...l...P.......xx
  xx..........HH...........d..S.xx
  xx......l...HH....d...........xx
  xx.......P.........::::..d....xx
  xx.S..d........::::::.......l.xx
  xx.l.......::::::........d..S.xx
  xx....d..::::.........P.......xx
  xx...........d....HH...l......xx
  xx.S..d...........HH..........xx
  xx.......P...l...dxx....d.....xx
  xx....d...........xxd......S..xx
  xxxx...S.....d....xx.....d..xxxx
  xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
  xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
