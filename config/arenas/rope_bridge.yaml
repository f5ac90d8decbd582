name: Rope Bridge
about: Cut the planks behind them, and fell a cedar to get across.
theme: gorge
floor: bare_rock
players: {least: 2, most: 3}
modes: [survival, first_to, deathmatch]
closing: {ground: cracking_floor}
legend:
  "x": {ground: sheer_drop}
  "E": {ground: bridge_planks}
  "d": {thing: cedar}
map: |
  xxxxxxxxxxxxxxxxxxxxxxxx
  xxxxxxxxxxxxxxxxxxxxxxxx
  xx....xxxxxxxxxxxx....xx
  xx...dxxxxxxxxxxxxd...xx
  xx..S..EEEEEEEEEE..S..xx
  xx...P.EEEEEEEEEE.P...xx
  xx.....EEEEEEEEEE.....xx
  xx..S..EEEEEEEEEE..S..xx
  xx...dxxxxxxxxxxxxd...xx
  xx.R..xxxxxxxxxxxx..R.xx
  xxxxxxxxxxxxxxxxxxxxxxxx
  xxxxxxxxxxxxxxxxxxxxxxxx
