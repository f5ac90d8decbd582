name: Cliff Road
about: A figure of eight with no rail. Mind the crossing.
theme: headland
floor: bare_rock
players: {least: 2, most: 8}
modes: [courier]
only: true
legend:
  "x": {ground: sheer_drop}
  "1": {landmark: gate_1}
  "2": {landmark: gate_2}
  "3": {landmark: gate_3}
  "4": {landmark: gate_4}
  "5": {landmark: gate_5}
  "6": {landmark: gate_6}
map: |
  xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
  xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
  xxxxxx.......xxxxxxx.......xxxxx
  xxxx......2...xxxxx...5......xxx
  xxx............xxx............xx
  xxx.....xxx.........xxxxx.....xx
  xxx..1..xxxx...P...xxxxxxx..P.xx
  xx.......xxxx.....xxxx..xxHHHHxx
  xx........xxx.....xxxx..xxHHHHxx
  x..........xx.....xxxxxxxx....xx
  x.S......S.xx......xxxxxxx....xx
  x..SSSSSS..xx..P....xxxxx...4.xx
  x.....................xx......xx
  xx.............xx.............xx
  xxx......6....xxxx....3......xxx
  xxxxx........xxxxxx........xxxxx
  xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
  xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
