name: Moon Pond
about: Ride the lily pads, and strike from a cloud's shadow.
theme: pond
floor: grass
players: {least: 2, most: 3}
modes: [survival, first_to, deathmatch]
darkness: 0.35
closing: {ground: sinking_floor}
legend:
  "o": {ground: deep_sea}
  "f": {ground: deep_sea, thing: lily_pad, facing: east, travel: 1.4}
  "F": {ground: deep_sea, thing: lily_pad, facing: west, travel: 1.4}
  "d": {thing: cloud_shadow, facing: east}
  "D": {thing: cloud_shadow, facing: west}
map: |
  oooooooooooooooooooo
  oooooooooooooooooooo
  oooo..C.....S..ooooo
  oood.........P..oooo
  oo......oooo.....ooo
  oo.S...ooofoo.....oo
  oo.....oooooo.....oo
  oo.....oooooo.....oo
  oo.....ooFooo...S.oo
  ooo.....oooo......oo
  oooo..P.........Dooo
  ooooo..S.....C..oooo
  oooooooooooooooooooo
  oooooooooooooooooooo
