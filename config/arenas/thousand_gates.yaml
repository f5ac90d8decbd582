name: Thousand Gates
about: Each gate leads to its twin. So do your stars.
theme: gates
floor: paving
players: {least: 4, most: 8}
closing: {ground: cracking_floor}
legend:
  "x": {ground: sheer_drop}
  "1": {thing: torii, link: red}
  "2": {thing: torii, link: blue}
  "3": {thing: torii, link: gold}
map: |
  xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
  xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
  xx.......xxxx.C...xxx.......xx
  xx.1...S.xxx...S...xx.S...2.xx
  xx.......xxx.......xx.......xx
  xx.......HHH...3...HH.......xx
  xx.S..G..HHH.......HH..G..P.xx
  xx.......xxx.......xx.......xx
  xxxx...xxxxxL.....Lxxxx...xxxx
  xxxx...xxxxL.....Lxxxxx...xxxx
  xx.......xx.......xxx.......xx
  xx.P..G..HH.......HHH..G..S.xx
  xx.......HH...3...HHH.......xx
  xx.......xx.......xxx.......xx
  xx.2...S.xx...S...xxx.S...1.xx
  xx.......xxx...C.xxxx.......xx
  xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
  xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
