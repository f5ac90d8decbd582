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
  xxxxxxxxxxxxxxxx
  xxxxxxxxxxxxxxxx
  xxxxxkkkkkkxxxxx
  xxxkkk....kkkxxx
  xxxkS......Skxxx
  xxkk........kkxx
  xxk....PP....kxx
  xxk....PP....kxx
  xxkk........kkxx
  xxxkS......Skxxx
  xxxkkk....kkkxxx
  xxxxxkkkkkkxxxxx
  xxxxxxxxxxxxxxxx
  xxxxxxxxxxxxxxxx
