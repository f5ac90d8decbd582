name: Bell Tower
about: Ring the bell, or swing a striker, to clear the floor.
theme: belfry
floor: floorboards
players: {least: 2, most: 4}
modes: [survival, first_to, deathmatch]
closing: {ground: cracking_floor}
legend:
  "x": {ground: sheer_drop}
  "p": {thing: pillar}
  "t": {thing: striker}
  "e": {thing: temple_bell}
map: |
  xxxxxxxxxxxxxxxxx
  xxxxxxxxxxxxxxxxx
  xxp++.......++pxx
  xx+.....P.....+xx
  xx+.S.......S.+xx
  xx.............xx
  xx.............xx
  xx...t..e..t...xx
  xx.............xx
  xx.............xx
  xx+.S.......S.+xx
  xx+.....P.....+xx
  xxp++.......++pxx
  xxxxxxxxxxxxxxxxx
  xxxxxxxxxxxxxxxxx
