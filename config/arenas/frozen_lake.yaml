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
  oooooo;;;;ooo....;;;;ooooo
  ooooo;z;;i......y;;z;;oooo
  ooo;;;;;....jj....;;;;;ooo
  oo;;q;.....jjj......K..ooo
  oo.............P........oo
  ooo..jj...y........jjj..oo
  oooo.jj.....;;;.........oo
  oo.........;;;.....jj.oooo
  oo..jjj........y...jj..ooo
  oo........P.............oo
  ooo..K......jjj.....;q;;oo
  ooo;;;;;....jj....;;;;;ooo
  oooo;;z;;y......i;;z;ooooo
  ooooo;;;;....ooo;;;;oooooo
  oooooooooooooooooooooooooo
  oooooooooooooooooooooooooo
