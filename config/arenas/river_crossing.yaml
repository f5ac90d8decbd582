name: River Crossing
about: One bridge that blades can cut, two slippery logs, and a river that drowns.
theme: ford
floor: grass
players: {least: 4, most: 8}
legend:
  ";": {ground: deep_sea}
  "o": {ground: deep_sea}
  "E": {ground: pontoon_planks}
  "p": {spot: powerup, ground: planks}
map: |
  ;;;;;;;;;;;;;;;;;;;;;;;;;;;;;;;;
  ;;;;;;;;......;;;oooo;;;....;;;;
  ;;;.......S......oooo.....S...;;
  ...S.........M..======..........
  .....T..........oooo..M.......W.
  ...ooo...P.....ooooo.....P......
  ..ooooo.......oooooo....oo..R...
  ::::::.....L:EEEEEE:....::::::::
  ::s::::::::::EEppEE::::::::::s::
  ::::::::....:EEEEEE:L.....::::::
  ...R..oo....oooooo.......ooooo..
  ......P.....ooooo.....P...ooo...
  .W.......M..oooo..........T.....
  ..........======..M.........S...
  ;;...S.....oooo......S.......;;;
  ;;;;;;;;;;;;;;;;;;;;;;;;;;;;;;;;
