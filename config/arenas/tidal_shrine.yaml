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
  oooo...ooo11oooooo11ooo...oooo
  ooo.S...11122111122111...S.ooo
  oo.....L12222S..S22221L.....oo
  oo...G.122222....222221.G...oo
  ooo1..1222222....2222221..1ooo
  oooo1122222........2222211oooo
  ooo1122P22..L.PP.L..22P2211ooo
  ooo1122P22..L.PP.L..22P2211ooo
  oooo1122222........2222211oooo
  ooo1..1222222....2222221..1ooo
  oo...G.122222....222221.G...oo
  oo.....L12222S..S22221L.....oo
  ooo.S...11122111122111...S.ooo
  oooo...ooo11oooooo11ooo...oooo
  oooooooooooooooooooooooooooooo
  oooooooooooooooooooooooooooooo
