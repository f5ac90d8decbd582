name: Dohyo
about: The ring crumbles from the edge.
theme: dohyo
floor: packed_clay
players: {least: 2, most: 4}
modes: [survival, first_to, deathmatch]
closing: {ground: cracking_floor, after: 14, duration: 22}
legend:
  "x": {ground: sheer_drop}
  "k": {ground: weak_floor}
map: |
  xxxxxxxxxxxxxxxxxx
  xxxxxxxxxxxxxxxxxx
  xxxxxxkkkkkkxxxxxx
  xxxxkk......kkxxxx
  xxxk..........kxxx
  xxxk.S......S.kxxx
  xxk............kxx
  xxk.....PP.....kxx
  xxk.....PP.....kxx
  xxk............kxx
  xxxk.S......S.kxxx
  xxxk..........kxxx
  xxxxkk......kkxxxx
  xxxxxxkkkkkkxxxxxx
  xxxxxxxxxxxxxxxxxx
  xxxxxxxxxxxxxxxxxx
