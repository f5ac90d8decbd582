name: Frozen Lake
about: Everything slides, and fire and blasts open holes.
theme: frozen
floor: sheet_ice
players: {least: 4, most: 6}
closing: {ground: cracking_ice}
legend:
  "o": {ground: deep_sea}
  ";": {ground: packed_snow}
  "z": {spot: spawn, ground: packed_snow}
  "i": {thing: ice_spur, ground: packed_snow}
  "j": {ground: weak_ice}
  "y": {thing: snowball}
  "q": {spot: spawn, ground: packed_snow}
map: |
  oooooooooooooooooooooooooo
  oooooooooooooooooooooooooo
  oooooo;;;;.......;;;;ooooo
  oooo;;z;;i......y;;z;;;ooo
  ooo;;;;;....jj....;;;;;;oo
  oo;;q;.....jjj......K...oo
  oo.............P........oo
  oo...jj...y........jjj..oo
  oo...jj.....;;;.........oo
  oo.........;;;.....jj...oo
  oo..jjj........y...jj...oo
  oo........P.............oo
  oo...K......jjj.....;q;;oo
  oo;;;;;;....jj....;;;;;ooo
  ooo;;;z;;y......i;;z;;oooo
  ooooo;;;;.......;;;;oooooo
  oooooooooooooooooooooooooo
  oooooooooooooooooooooooooo
