name: Post Road
about: A lap of the lake. Dash the inlet, or wade the paddy, to cut a corner.
theme: highway
floor: grass
players: {least: 2, most: 8}
modes: [courier]
only: true
legend:
  "o": {ground: deep_sea}
  "1": {landmark: gate_1, ground: path}
  "2": {landmark: gate_2, ground: path}
  "3": {landmark: gate_3, ground: path}
  "4": {landmark: gate_4, ground: path}
  "5": {landmark: gate_5, ground: path}
  "6": {landmark: gate_6, ground: path}
  "p": {spot: powerup, ground: path}
map: |
  oooooooooooooooooooooooooooooooo
  oooooooooooooooooooooooooooooooo
  ooooo.T......Toooo.T.......ooooo
  ooo..::::::::..oo..::::::::.Tooo
  oo..::::::2:::.oo.:::3:::::::.oo
  oo.:::::::::::.oo.:::::::::::.oo
  oo.:::::..:::::HH:::::,,,:::::oo
  oo.::1::.o.::::HH::::,,,,,,:p:oo
  oo.::::::oo.:p:HH:::.,,,,,,:::oo
  oo:::::::.ooo..oo....,,,,,::::oo
  oos::::::s.ooooooooo..,,,:::::oo
  oo:ssssss:..oooooooo.:::::4:::oo
  oo::::::::::..~~~..::::::::::.oo
  oo.::::::6::::~~~:::5:::::::.ooo
  ooo.::::::::::HHH::::::p:..ooooo
  ooooo.....::::HHH::::....ooooooo
  oooooooooooooooooooooooooooooooo
  oooooooooooooooooooooooooooooooo
