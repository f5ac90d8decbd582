name: Daruma Lane
about: A long way to the statue, with a few rocks to hide behind.
theme: new_year
floor: grass
players: {least: 2, most: 8}
modes: [daruma]
only: true
legend:
  "x": {ground: sheer_drop}
  "@": {landmark: finish, ground: paving}
  "z": {spot: spawn, ground: paving}
map: |
  xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
  x##############################x
  x#__.........~~~~.....~~..____#x
  x#z_.....R....~~.....~~~..____#x
  x#z_......................____#x
  x#z_...............R......____#x
  x#z_.....~~...............____#x
  x#__....~~~~..R......P....__@_#x
  x#z_.....~~...............____#x
  x#z_...............R......____#x
  x#z_......................____#x
  x#z_.....R....~~.....~~~..____#x
  x#__.........~~~~.....~~..____#x
  x##############################x
  xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
