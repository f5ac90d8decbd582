name: Rival Temples
about: A bridge and two fords cross the gorge, and a scroll flies over it.
theme: temples
floor: grass
players: {least: 5, most: 8}
modes: [scroll_heist]
only: true
legend:
  "x": {ground: sheer_drop}
  "1": {landmark: home_1, ground: paving}
  "2": {landmark: home_2, ground: paving}
  "z": {spot: spawn, ground: paving}
  "l": {thing: lantern, ground: paving}
map: |
  xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
  x#######..M...~~~~...M..#######x
  x#l_____::::::~~~~::::::_____l#x
  x#__z___::P:::~~~~:::P::___z__#x
  x#______::.R..xxxx..R.::______#x
  x#____z#::...xxxxxx...::#z____#x
  x#_____#::...xxxxxx...::#_____#x
  x#______:::::HHHHHH:::::______#x
  x#_1____:::R:HHHHHH:R:::____2_#x
  x#______:::::HHHHHH:::::______#x
  x#_____#::...xxxxxx...::#_____#x
  x#____z#::...xxxxxx...::#z____#x
  x#______::.R..xxxx..R.::______#x
  x#__z___::P:::~~~~:::P::___z__#x
  x#l_____::::::~~~~::::::_____l#x
  x#######..M...~~~~...M..#######x
  xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
