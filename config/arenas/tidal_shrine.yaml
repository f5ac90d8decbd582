name: Tidal Shrine
about: The tide comes in, and the field becomes islands.
theme: tidal
floor: paving
players: {least: 4, most: 8}
closing: {ground: sinking_floor}
legend:
  "o": {ground: deep_sea}
  "1": {ground: tide_flat}
  "2": {ground: tide_flat, delay: 0.8}
map: |
  oooooooooooooooooooooooooooooo
  oooooooooooooooooooooooooooooo
  oooo....11111111111111....oooo
  ooo.S..L11222222222211L..S.ooo
  oo.....122222S..S222221.....oo
  oo..G..122222....222221..G..oo
  oo1...1222222....2222221...1oo
  oo11122222..........22222111oo
  oo11222222..L.PP.L..22222211oo
  oo11222222..L.PP.L..22222211oo
  oo11122222..........22222111oo
  oo1...1222222....2222221...1oo
  oo..G..122222....222221..G..oo
  oo.....122222S..S222221.....oo
  ooo.S..L11222222222211L..S.ooo
  oooo....11111111111111....oooo
  oooooooooooooooooooooooooooooo
  oooooooooooooooooooooooooooooo
